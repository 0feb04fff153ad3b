import { meanBy } from 'es-toolkit';

export const SITTING_RESULTS = ['unfinished', 'won', 'lost', 'abandoned'] as const;

export interface SittingGame {
  readonly id: string;
  /** Only games of one series have times that compare. */
  readonly series: string;
  readonly result: (typeof SITTING_RESULTS)[number];
  readonly timeMs: number;
  readonly hadHelp: boolean;
}

/** A time is absent until there are enough wins without help. */
export interface SittingTotals {
  readonly begun: number;
  readonly abandoned: number;
  readonly won: number;
  readonly bestMs?: number;
  readonly last5Ms?: number;
  readonly last12Ms?: number;
}

/** `games` are in the order in which they ended. */
export function totalsOf(games: readonly SittingGame[]): SittingTotals {
  const wins = games.filter(({ result }) => result === 'won');
  const timed = wins.filter(({ hadHelp }) => !hadHelp);
  const averageOfLast = (count: number): number | undefined =>
    timed.length < count ? undefined : meanBy(timed.slice(-count), ({ timeMs }) => timeMs);
  return {
    begun: games.length,
    abandoned: games.filter(({ result }) => result === 'abandoned').length,
    won: wins.length,
    bestMs: timed.length ? Math.min(...timed.map(({ timeMs }) => timeMs)) : undefined,
    last5Ms: averageOfLast(5),
    last12Ms: averageOfLast(12),
  };
}
