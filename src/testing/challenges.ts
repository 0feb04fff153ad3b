import { Game } from '../app/core/engine/game';
import { Challenge } from '../app/core/formats/challenge/challenge';
import { writeChallenge } from '../app/core/formats/challenge/challenge-link';

export function challengeOf(game: Game, about?: Partial<Challenge>): Challenge {
  return {
    game: { ...game, id: 'challenge' },
    name: 'Ada',
    attempt: 1,
    isPractice: false,
    ...about,
  };
}

/** What follows `#` in the challenge's link. */
export function dataOf(challenge: Challenge): string {
  const written = writeChallenge(challenge);
  if ('error' in written) throw new Error(`No link was made: ${written.error}`);
  return written.value;
}
