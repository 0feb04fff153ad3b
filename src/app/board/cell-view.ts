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

/** All that the cells draw. */
export interface BoardScene {
  readonly cols: number;
  readonly cells: Uint8Array;
  readonly cursor: number;
  readonly notes: CellNotes;
  readonly labelOf: (cell: number, code: CellCode, note?: CellNote) => string;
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

/** The cells whose note is not what it was. */
export function renotedCells(before: CellNotes, now: CellNotes): number[] {
  if (before === now) return [];
  const cells: number[] = [];
  for (const cell of before.keys()) if (!now.has(cell)) cells.push(cell);
  for (const [cell, note] of now) if (!isSameNote(note, before.get(cell))) cells.push(cell);
  return cells;
}
