/** What a cell shows. 0 to 8 are open cells with that many mines beside them. */
export type CellCode = number;

export const COVERED = 9;
export const FLAG = 10;
export const QUESTION = 11;
export const MINE = 12;
export const EXPLODED = 13;
export const WRONG_FLAG = 14;

/** Each code's name on the page, as `data-state`. */
export const CELL_STATES = [
  ...(['0', '1', '2', '3', '4', '5', '6', '7', '8'] as const),
  ...(['covered', 'flag', 'question', 'mine', 'exploded', 'wrong-flag'] as const),
] as const;

export const isOpen = (code: CellCode): boolean => code < COVERED;
export const canOpen = (code: CellCode): boolean => code === COVERED || code === QUESTION;
