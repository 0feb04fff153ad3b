import { levelOf } from '../../core/engine/levels';
import { statisticsOf } from '../../core/engine/statistics/statistics';
import { FORMAT_VERSION, GameSummary, Unranked } from '../../storage/schema';
import { Round } from '../live-game';

/** The record of a finished round, which decides whether it may place. */
export function summaryOf(round: Round, endedAt: number, name: string): GameSummary {
  const { game, position, origin } = round;
  const { rows, cols, mines, mode } = game.rules;
  const { timeMs, bbbv, solvedBbbv, clicks } = statisticsOf(game);
  const result = position.status === 'won' ? 'won' : 'lost';
  const level = levelOf(game.rules);
  const unranked = whyUnranked(round);
  const places = result === 'won' && !unranked && level !== 'custom';
  return {
    version: FORMAT_VERSION,
    id: game.id,
    endedAt,
    ...{ rows, cols, mines, mode, result, timeMs, bbbv, solvedBbbv, clicks, name },
    ...(places && { leaderboard: `${level}/${mode}` }),
    ...(unranked && { unranked }),
    ...(origin.daily && { daily: origin.daily }),
  };
}

export function hadHelp({ game }: Round): boolean {
  return game.moves.some(({ kind }) => kind === 'hint');
}

function whyUnranked(round: Round): Unranked | undefined {
  if (round.origin.known) return round.origin.known;
  if (hadHelp(round)) return 'hint';
  return levelOf(round.game.rules) === 'custom' ? 'custom' : undefined;
}
