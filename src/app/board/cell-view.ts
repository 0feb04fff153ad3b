import { range } from 'es-toolkit/math/range';
import { CELL_STATES, CellCode } from '../core/engine/cell';
import { Size } from '../core/engine/grid';

export type Highlight =
  'area' | 'clue' | 'mine' | 'safe' | 'guess' | 'wrong-flag' | 'clash' | 'doubtful';

/** Something drawn on a cell and added to its name, by a hint, a review or the odds overlay. */
export interface CellNote {
  readonly highlight?: Highlight;
  /** The chance of a mine in whole percent. */
  readonly odds?: number;
  readonly start?: boolean;
  /** A layer over the grid draws the highlight, so the cell only names it. */
  readonly layered?: boolean;
}

export type CellNotes = ReadonlyMap<number, CellNote>;

/** All that the cells draw. */
export interface BoardScene extends Size {
  readonly cells: Uint8Array;
  readonly notes: CellNotes;
  readonly labelOf: (cell: number, code: CellCode, note?: CellNote) => string;
}

interface CellView {
  readonly state: (typeof CELL_STATES)[number];
  readonly name: string;
  readonly note?: CellNote;
}

export type RowView = readonly CellView[];

const isSameNote = (a?: CellNote, b?: CellNote): boolean =>
  a?.odds === b?.odds &&
  a?.highlight === b?.highlight &&
  a?.start === b?.start &&
  a?.layered === b?.layered;

/** The scene's rows. A row or cell that looks as it did in the `last` scene keeps its object. */
export function rowViews(
  { rows, cols, cells, notes, labelOf }: BoardScene,
  last?: { readonly scene: BoardScene; readonly rows: readonly RowView[] },
): RowView[] {
  const before = last?.scene.cols === cols && last.scene.labelOf === labelOf ? last : undefined;
  const isSame = (cell: number): boolean =>
    before?.scene.cells[cell] === cells[cell] &&
    (before.scene.notes === notes || isSameNote(before.scene.notes.get(cell), notes.get(cell)));
  const viewOf = (cell: number): CellView => {
    const note = notes.get(cell);
    return { state: CELL_STATES[cells[cell]], name: labelOf(cell, cells[cell], note), note };
  };
  return range(rows).map((row) => {
    const [kept, first] = [before?.rows[row], row * cols];
    if (kept?.every((_, col) => isSame(first + col))) return kept;
    return range(cols).map((col) =>
      kept && isSame(first + col) ? kept[col] : viewOf(first + col),
    );
  });
}
