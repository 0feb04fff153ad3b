// The page loads this file, so it takes only types from the review.
import type { JudgedMove, Review } from './review';
import { isGuess } from './verdict';

export const guessesOf = ({ moves }: Review): JudgedMove[] =>
  moves.filter(({ verdict }) => isGuess(verdict));

/** The chance of surviving all of a game's guesses. */
export const luckOf = (review: Review): number =>
  guessesOf(review).reduce((chance, { risk }) => chance * (1 - risk), 1);
