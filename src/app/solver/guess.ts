import { Odds } from './solve';
import { View } from './view';

export interface Guess {
  readonly cell: number;
  readonly risk: number;
}

/** The covered cell to open when none is safe. */
export function bestGuess(view: View, { probabilities }: Odds): Guess {
  let best = { cell: 0, risk: Infinity };
  view.cells.forEach((_, cell) => {
    if (probabilities[cell] < best.risk) best = { cell, risk: probabilities[cell] };
  });
  return best;
}
