import { Guess, bestGuess } from '../guess/guess';
import { NoLayoutError, Odds, solve } from '../odds/solve';
import { countCovered } from '../proof/proof-clues';
import { View } from '../view';
import { Clash, findClash } from './clash';

export type Analysis =
  /** There is a guess when some cell is left to open, and none is proven safe. */
  | {
      readonly kind: 'solved';
      readonly odds: Odds;
      readonly guess?: Guess;
      /** Where the total is assumed: the certain cells that weren't proven without it. */
      readonly byTotal?: readonly number[];
    }
  | { readonly kind: 'impossible'; readonly clash: Clash };

/** All that the solver can say of any view, be it one that no game could show. */
export function analyse(view: View, budget?: number): Analysis {
  try {
    const odds = solve(view, budget);
    const mustGuess = !odds.safe.length && odds.mines.length < countCovered(view);
    return { kind: 'solved', odds, guess: mustGuess ? bestGuess(view, odds) : undefined };
  } catch (thrown) {
    if (!(thrown instanceof NoLayoutError)) throw thrown;
    return { kind: 'impossible', clash: findClash(view) };
  }
}
