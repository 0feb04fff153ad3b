import { sumBy } from 'es-toolkit';
import { Game } from '../../engine/game';
import { GuessRule } from '../guess/fate';
import { LossKind, reviewGame } from './review';
import { isPureLuck } from './verdict';
import { guessesOf } from './guesses';

/** A game's guesses that were left to chance. */
export interface GuessTally {
  readonly made: number;
  readonly survived: number;
  /** How many the odds expected to be survived. */
  readonly expected: number;
}

export interface Judged {
  readonly loss?: LossKind;
  readonly guesses: GuessTally;
}

/** What the history keeps of a review. A guess whose outcome the mode decides is no luck. */
export function judgeGame(game: Game, rule?: GuessRule): Judged {
  const review = reviewGame(game);
  const { loss } = review;
  const guesses = guessesOf(review).filter(
    ({ verdict }) => !rule || (rule === 'fair' && !isPureLuck(verdict)),
  );
  return {
    ...(loss && loss.verdict !== 'safe' && { loss: loss.verdict }),
    guesses: {
      made: guesses.length,
      survived: guesses.filter(({ index }) => index !== loss?.index).length,
      expected: sumBy(guesses, ({ risk }) => 1 - risk),
    },
  };
}
