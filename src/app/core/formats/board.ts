import { MAX_SIDE, OFF_GRID, Size, cellAt, cellCount } from '../engine/grid';
import { Layout } from '../engine/layout';
import { BoardSpec } from '../engine/levels';
import { ByteReader } from './bytes';
import { refuse } from './error';

export interface Board extends BoardSpec {
  /** Absent only from our own file of a game saved before its first cell opened. */
  readonly layout?: Layout;
}

/** Beginner, Intermediate and Expert as the community's programs have them. */
export const STANDARD_BOARDS: readonly BoardSpec[] = [
  { rows: 8, cols: 8, mines: 10 },
  { rows: 16, cols: 16, mines: 40 },
  { rows: 16, cols: 30, mines: 99 },
];

/** Which of the standard boards this is, or -1. */
export function standardLevel({ rows, cols, mines }: BoardSpec): number {
  return STANDARD_BOARDS.findIndex(
    (it) => it.rows === rows && it.cols === cols && it.mines === mines,
  );
}

/** Call it before making anything of a size that a file gives. */
export function checkSpec(spec: BoardSpec): BoardSpec {
  const { rows, cols, mines } = spec;
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    refuse({ cause: 'board-too-large', rows, cols, limit: MAX_SIDE });
  }
  if (!rows || !cols || mines > rows * cols) refuse({ cause: 'damaged', part: 'board' });
  return spec;
}

/** Width, height and mine count, as MBF, MVF and RMV all store them. */
export function readSpec(reader: ByteReader): BoardSpec {
  return { cols: reader.u8(), rows: reader.u8(), mines: reader.u16() };
}

/** How a format writes a cell as two bytes. */
interface PairOrder {
  readonly first: 'col' | 'row';
  readonly from: 0 | 1;
}

export const COL_ROW: PairOrder = { first: 'col', from: 0 };

export function readCell(reader: ByteReader, size: Size, { first, from }: PairOrder): number {
  const [a, b] = [reader.u8() - from, reader.u8() - from];
  const cell = first === 'row' ? cellAt(size, a, b) : cellAt(size, b, a);
  return cell === OFF_GRID ? refuse({ cause: 'damaged', part: 'board' }) : cell;
}

export function readMines(reader: ByteReader, spec: BoardSpec, order: PairOrder): Board {
  const layout = new Uint8Array(cellCount(checkSpec(spec)));
  for (let laid = 0; laid < spec.mines; laid++) {
    const cell = readCell(reader, spec, order);
    if (layout[cell]) refuse({ cause: 'damaged', part: 'board' });
    layout[cell] = 1;
  }
  return { ...spec, layout };
}
