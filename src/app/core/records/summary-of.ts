import { dealingKey, levelOf } from '../engine/levels';
import { isNoFlag } from '../engine/statistics/no-flag';
import { statisticsOf } from '../engine/statistics/statistics';
import { FORMAT_VERSION, GameSummary, Unranked } from './schema';
import { LiveGame, hadHelp } from '../../game/live-game';

/** The summary of a game that was played to its end. */
export type EndSummary = GameSummary & { readonly result: 'won' | 'lost' };

/** The record of a finished game, which decides whether it may place. */
export function summaryOf(game: LiveGame, endedAt: number, name: string): EndSummary {
  const { log, position, origin } = game;
  const { rows, cols, mines, mode, logic } = log.rules;
  const { timeMs, bbbv, solvedBbbv, clicks } = statisticsOf(log);
  const result = position.status === 'won' ? 'won' : 'lost';
  const level = levelOf(log.rules);
  const unranked = whyUnranked(game);
  const places = result === 'won' && !unranked && level !== 'custom';
  return {
    version: FORMAT_VERSION,
    id: log.id,
    endedAt,
    ...{ rows, cols, mines, mode, result, timeMs, bbbv, solvedBbbv, clicks, name },
    noFlag: isNoFlag(log),
    ...(logic && { logic }),
    ...(places && { leaderboard: `${level}/${dealingKey(log.rules)}` }),
    ...(unranked && { unranked }),
    ...(origin.rival && { rival: origin.rival }),
    ...(origin.daily && { daily: origin.daily }),
    ...(origin.startedDay && { startedAt: origin.startedAt, startedDay: origin.startedDay }),
  };
}

/** The record of a game that was given up. It ended when it left the screen. */
export function abandonedSummaryOf(game: LiveGame, now: number, name: string): GameSummary {
  return { ...summaryOf(game, game.discardedAt ?? now, name), result: 'abandoned' };
}

function whyUnranked(game: LiveGame): Unranked | undefined {
  if (game.origin.known) return game.origin.known;
  if (hadHelp(game)) return 'hint';
  return levelOf(game.log.rules) === 'custom' ? 'custom' : undefined;
}
