import { Game, hadHelp } from '../engine/game';
import { dealingKey, levelOf } from '../engine/levels';
import { Position } from '../engine/position';
import { isNoFlag } from '../engine/statistics/no-flag';
import { statisticsOf } from '../engine/statistics/statistics';
import { Origin } from '../variants/origin';
import { variantOf } from '../variants/source-table';
import { isOneClick } from './ranking';
import { FORMAT_VERSION, GameSummary, Unranked } from './schema';

/** The summary of a game that was played to its end. */
export type EndSummary = GameSummary & { readonly result: 'won' | 'lost' };

export interface PlayedGame {
  readonly log: Game;
  readonly position: Position;
  readonly origin: Origin;
}

/** The record of a finished game, which decides whether it is ranked. */
export function summaryOf(game: PlayedGame, endedAt: number, name: string): EndSummary {
  const { log, position, origin } = game;
  const { rows, cols, mines, mode, logic } = log.rules;
  const { timeMs, bbbv, solvedBbbv, clicks } = statisticsOf(log);
  const result = position.status === 'won' ? 'won' : 'lost';
  const { startedAt, startedDay, tryId } = origin;
  const level = levelOf(log.rules);
  const unranked = whyUnranked(game, bbbv);
  const isRanked = result === 'won' && !unranked && level !== 'custom';
  return {
    version: FORMAT_VERSION,
    id: log.id,
    endedAt,
    ...{ rows, cols, mines, mode, result, timeMs, bbbv, solvedBbbv, clicks, name },
    noFlag: isNoFlag(log),
    ...(logic && { logic }),
    ...(isRanked && { leaderboard: `${level}/${dealingKey(log.rules)}` }),
    ...(unranked && { unranked }),
    ...variantOf(origin.source).facts?.(origin.source),
    ...(startedDay && { startedAt, startedDay }),
    ...(tryId && tryId !== log.id && { tryId }),
  };
}

function whyUnranked(game: PlayedGame, bbbv: number): Unranked | undefined {
  if (game.origin.known) return game.origin.known;
  if (hadHelp(game.log)) return 'hint';
  if (levelOf(game.log.rules) === 'custom') return 'custom';
  return isOneClick({ bbbv }) ? 'one-click' : undefined;
}
