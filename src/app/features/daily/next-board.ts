import { BoardSpec, LEVELS, LEVEL_NAMES, Level, levelOf } from '../../core/engine/levels';
import { GameSummary } from '../../core/records/schema';
import { resultAmong, triesAt } from './daily-games';

/** The day's next board that is still to win, going up from the one just played and then round. */
export function nextBoard(
  date: string,
  played: BoardSpec,
  games: readonly GameSummary[],
): Level | undefined {
  const at = LEVEL_NAMES.findIndex((level) => level === levelOf(played));
  return [...LEVEL_NAMES.slice(at + 1), ...LEVEL_NAMES.slice(0, at)].find(
    (level) => resultAmong(triesAt(date, LEVELS[level], games))?.result !== 'won',
  );
}
