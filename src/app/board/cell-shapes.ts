import { OFF_GRID, cellAt, colOf, rowOf } from '../core/engine/grid';
import { DrawnSize, screenSize, toScreen, turnPoint } from './turn';

/** A cell's side in the drawings that lie over the grid. */
export const UNIT = 24;

export function viewBoxOf(drawn: DrawnSize): string {
  const { rows, cols } = screenSize(drawn);
  return `0 0 ${cols * UNIT} ${rows * UNIT}`;
}

/** A cell's top left corner, as x and y. */
export function cornerOf(drawn: DrawnSize, cell: number): [number, number] {
  return turnPoint(drawn.turned, colOf(drawn, cell) * UNIT, rowOf(drawn, cell) * UNIT);
}

/** An SVG transform to the middle of a cell. */
export function middleOf(drawn: DrawnSize, cell: number): string {
  const [x, y] = cornerOf(drawn, cell);
  return `translate(${x + UNIT / 2} ${y + UNIT / 2})`;
}

/** A path that fills the cells, with one rectangle for each run across the screen. */
export function fillOf(drawn: DrawnSize, cells: Iterable<number>): string {
  const size = screenSize(drawn);
  const isFilled = new Uint8Array(size.rows * size.cols);
  for (const cell of cells) isFilled[toScreen(drawn, cell)] = 1;
  let path = '';
  for (let cell = isFilled.indexOf(1), end = 0; cell >= 0; cell = isFilled.indexOf(1, end)) {
    end = cell + 1;
    while (isFilled[end] && colOf(size, end) > 0) end++;
    const width = (end - cell) * UNIT;
    path += `M${colOf(size, cell) * UNIT} ${rowOf(size, cell) * UNIT}h${width}v${UNIT}h${-width}z`;
  }
  return path;
}

/** Clockwise from the top edge: the way that each edge runs, as x and y. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** A path round the cells, `inset` inside their edge. It walks with the cells on its right. */
export function outlineOf(drawn: DrawnSize, outlined: readonly number[], inset: number): string {
  const [size, cells] = [screenSize(drawn), outlined.map((cell) => toScreen(drawn, cell))];
  const beside = (cell: number, heading: number): number => {
    const [x, y] = HEADINGS[heading % 4];
    const next = cellAt(size, rowOf(size, cell) + y, colOf(size, cell) + x);
    return cells.includes(next) ? next : OFF_GRID;
  };
  const walked = new Set<number>();
  let path = '';
  for (const start of cells) {
    for (let side = 0; side < 4; side++) {
      const corners: string[] = [];
      let [cell, heading] = [start, side];
      while (beside(cell, heading + 3) === OFF_GRID && !walked.has(cell * 4 + heading)) {
        walked.add(cell * 4 + heading);
        const ahead = beside(cell, heading);
        const round = ahead === OFF_GRID ? OFF_GRID : beside(ahead, heading + 3);
        if (ahead !== OFF_GRID && round === OFF_GRID) {
          cell = ahead;
          continue;
        }
        const [x, y] = HEADINGS[heading];
        const [along, out] = [UNIT / 2 + (ahead === OFF_GRID ? -inset : inset), UNIT / 2 - inset];
        const left = (colOf(size, cell) + 0.5) * UNIT + x * along + y * out;
        corners.push(`${left} ${(rowOf(size, cell) + 0.5) * UNIT + y * along - x * out}`);
        [cell, heading] =
          ahead === OFF_GRID ? [cell, (heading + 1) % 4] : [round, (heading + 3) % 4];
      }
      if (corners.length) path += `M${corners.join('L')}z`;
    }
  }
  return path;
}
