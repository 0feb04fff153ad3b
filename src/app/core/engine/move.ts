/** A click on the board. A wasted one is logged too, with `OFF_GRID` when it missed the grid. */
export interface CellMove {
  readonly kind: 'open' | 'mark' | 'chord';
  readonly cell: number;
  /** On a chord whose right press came first, and so logged the `mark` just before it. */
  readonly afterMark?: true;
  /** On a guess that would have lost, had the mode not laid the mines again. */
  readonly wasSaved?: true;
}

/** Something that happened in a game and changes no cell. */
export type NoteMove =
  { readonly kind: 'pause' | 'hint' } | { readonly kind: 'question-marks'; readonly on: boolean };

/** `at` is the game's clock in whole milliseconds: 0 until the first cell opens, less pauses. */
export type Move = (CellMove | NoteMove) & { readonly at: number };

export function isCellMove(move: Move): move is CellMove & Move {
  return 'cell' in move;
}
