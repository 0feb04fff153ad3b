import { maxBy } from 'es-toolkit/array/maxBy';
import { minBy } from 'es-toolkit/array/minBy';
import { BoardSpec, levelOf } from '../../core/engine/levels';
import { GameSummary } from '../../core/records/schema';

export const triesAt = (
  date: string,
  spec: BoardSpec,
  games: readonly GameSummary[],
): GameSummary[] => games.filter((game) => game.daily === date && levelOf(game) === levelOf(spec));

/** The try that stands for a board: the first win, since later ones knew the mines, or the last. */
export function resultAmong(tries: readonly GameSummary[]): GameSummary | undefined {
  const wins = tries.filter(({ result }) => result === 'won');
  return minBy(wins, ({ endedAt }) => endedAt) ?? maxBy(tries, ({ endedAt }) => endedAt);
}
