/** Board F after a flag on its first cell and a chord on row 2, column 2. */
export const CHORDED = ['F1000', '11000', '00000', '12110', '...10'];

/** The two buttons of a chord may go down, and come up, in either order. */
export const ORDERS = [
  ['left', 'right'],
  ['right', 'left'],
] as const;
