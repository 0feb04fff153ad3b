import { mean } from 'es-toolkit';

export const SESSION_RESULTS = ['unfinished', 'won', 'lost', 'abandoned'] as const;

export interface SessionGame {
  readonly id: string;
  /** Only games of one series have times that compare. */
  readonly series: string;
  readonly result: (typeof SESSION_RESULTS)[number];
  readonly timeMs: number;
  readonly hadHelp: boolean;
}

/** A time is absent until there are enough wins without help. */
export interface SessionTotals {
  readonly begun: number;
  readonly abandoned: number;
  readonly won: number;
  readonly bestMs?: number;
  readonly last5Ms?: number;
  readonly last12Ms?: number;
}

/** All that the totals need of any number of games. */
export interface Tally {
  readonly begun: number;
  readonly abandoned: number;
  readonly won: number;
  readonly bestMs?: number;
  /** The times of the last wins without help. */
  readonly lastMs: readonly number[];
}

const NO_GAMES: Tally = { begun: 0, abandoned: 0, won: 0, lastMs: [] };

export function tallyWith(tally: Tally | undefined, game: SessionGame): Tally {
  const { begun, abandoned, won, bestMs, lastMs } = tally ?? NO_GAMES;
  const isTimed = game.result === 'won' && !game.hadHelp;
  return {
    begun: begun + 1,
    abandoned: abandoned + Number(game.result === 'abandoned'),
    won: won + Number(game.result === 'won'),
    bestMs: isTimed ? Math.min(bestMs ?? Infinity, game.timeMs) : bestMs,
    lastMs: isTimed ? [...lastMs, game.timeMs].slice(-12) : lastMs,
  };
}

/** `games` are in the order in which they ended, and follow those of `earlier`. */
export function totalsOf(games: readonly SessionGame[], earlier = NO_GAMES): SessionTotals {
  const { lastMs, ...counts } = games.reduce(tallyWith, earlier);
  const averageOfLast = (count: number): number | undefined =>
    lastMs.length < count ? undefined : mean(lastMs.slice(-count));
  return { ...counts, last5Ms: averageOfLast(5), last12Ms: averageOfLast(12) };
}
