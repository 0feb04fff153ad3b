import { Game } from '../../core/engine/game';
import { Challenge } from '../../core/formats/challenge/challenge';
import { GameSummary } from '../../core/records/schema';

/** One of the player's own wins as a challenge. */
export function ownChallenge(
  game: Game,
  { unranked }: GameSummary,
  name: string,
  attempt = 1,
): Challenge {
  return { game, name, attempt, isPractice: unranked === 'retry' || unranked === 'practice' };
}
