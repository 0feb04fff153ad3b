import { Game } from '../../engine/game';
import { BadInput } from '../../result';

/** A won game, and what its player should own up to. Hints show in its moves. */
export interface Challenge {
  readonly game: Game;
  /** Empty for a player who gave none. */
  readonly name: string;
  /** 1 for the first try at the board. */
  readonly attempt: number;
  /** The player had seen the mines. */
  readonly isPractice: boolean;
  /** An earlier try at the board had a hint. */
  readonly hadEarlierHelp?: boolean;
}

export type ChallengeError =
  'no-challenge' | 'cut-short' | 'damaged' | 'newer' | 'too-long' | 'not-won';

export class BadChallenge extends BadInput<ChallengeError> {}

export function refuse(error: ChallengeError): never {
  throw new BadChallenge(error);
}
