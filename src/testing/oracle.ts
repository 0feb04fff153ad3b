import { isOpen } from '../app/core/engine/cell';
import { neighbourTable } from '../app/core/engine/grid';
import { Layout, minesAround } from '../app/core/engine/layout';
import { View } from '../app/core/solver/view';

/** Every layout that fits a small view, found by trying each choice of covered cells. */
export function allLayouts(view: View): Layout[] {
  const table = neighbourTable(view);
  const cells = [...view.cells.keys()];
  const covered = cells.filter((cell) => !isOpen(view.cells[cell]));
  const clues = cells.filter((cell) => isOpen(view.cells[cell]));
  const layout = new Uint8Array(cells.length);
  const found: Layout[] = [];
  const place = (from: number, mines: number): void => {
    if (mines === 0) {
      const fits = clues.every((cell) => minesAround(layout, table, cell) === view.cells[cell]);
      if (fits) found.push(layout.slice());
      return;
    }
    for (let index = from; index + mines <= covered.length; index++) {
      layout[covered[index]] = 1;
      place(index + 1, mines - 1);
      layout[covered[index]] = 0;
    }
  };
  place(0, view.mines);
  return found;
}

/** Each cell's share of those layouts that have a mine there; NaN for an open cell. */
export function bruteForceOdds(view: View): number[] {
  const layouts = allLayouts(view);
  return Array.from(view.cells, (code, cell) =>
    isOpen(code) ? NaN : layouts.filter((layout) => layout[cell]).length / layouts.length,
  );
}
