import { CellCode } from '../core/engine/cell';

export type Highlight = 'area' | 'clue' | 'mine' | 'safe' | 'guess' | 'wrong-flag' | 'clash';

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

/** All that one cell draws. */
export interface CellView {
  readonly code: CellCode;
  readonly current: boolean;
  readonly note?: CellNote;
  readonly label: string;
}

export type RowView = readonly CellView[];

export interface BoardScene {
  readonly cols: number;
  readonly cells: Uint8Array;
  readonly cursor: number;
  readonly notes: CellNotes;
  readonly labelOf: (cell: number, code: CellCode, note?: CellNote) => string;
}

interface Drawn {
  readonly source: BoardScene;
  readonly value: readonly RowView[];
}

/** Keeps every row and cell that looks as it did, so that OnPush skips them. */
export function rowViews(scene: BoardScene, previous?: Drawn): readonly RowView[] {
  const { cols, cells, cursor, notes, labelOf } = scene;
  const drawnRows = previous?.source.labelOf === labelOf ? previous.value : [];
  const touched =
    previous && drawnRows.length ? touchedCells(previous.source, scene) : cells.keys();
  const rows = [...drawnRows] as CellView[][];
  for (const cell of touched) {
    const row = Math.floor(cell / cols);
    if (rows[row] === drawnRows[row]) rows[row] = [...(drawnRows[row] ?? [])];
    const [code, note] = [cells[cell], notes.get(cell)];
    const label = labelOf(cell, code, note);
    rows[row][cell % cols] = { code, current: cell === cursor, note, label };
  }
  return rows;
}

function isSameNote(a: CellNote, b: CellNote | undefined): boolean {
  if (!b) return false;
  return (
    a.odds === b.odds &&
    a.highlight === b.highlight &&
    a.start === b.start &&
    a.layered === b.layered
  );
}

/** The cells that may look different, on a board of the same size. */
function touchedCells(before: BoardScene, now: BoardScene): number[] {
  const touched: number[] = [];
  if (before.cursor !== now.cursor) touched.push(before.cursor, now.cursor);
  if (before.notes !== now.notes) {
    for (const cell of before.notes.keys()) if (!now.notes.has(cell)) touched.push(cell);
    for (const [cell, note] of now.notes) {
      if (!isSameNote(note, before.notes.get(cell))) touched.push(cell);
    }
  }
  if (before.cells !== now.cells) {
    for (let cell = 0; cell < now.cells.length; cell++) {
      if (before.cells[cell] !== now.cells[cell]) touched.push(cell);
    }
  }
  return touched.filter((cell) => cell in now.cells);
}
