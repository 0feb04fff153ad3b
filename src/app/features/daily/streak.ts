import { localDay } from '../../platform/clock';
import type { GameSummary, SaveHead } from '../../core/records/schema';

const DAY_MS = 86_400_000;

/** Counts in UTC, where no day is shortened by daylight saving. */
export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Whether a daily was begun on its own date, in the time zone that the player was in then. */
export function isOnItsDay({ daily, startedDay, endedAt, timeMs }: GameSummary): boolean {
  if (startedDay) return startedDay === daily;
  // The first release stored only when a game ended.
  return [endedAt, endedAt - timeMs].some((instant) => localDay(new Date(instant)) === daily);
}

/** The days that count for a streak. */
export function wonDays(games: readonly GameSummary[]): ReadonlySet<string> {
  return new Set(
    games.flatMap((game) => (game.result === 'won' && isOnItsDay(game) && game.daily) || []),
  );
}

/** The days in a row that end with this one. */
export function streakUpTo(won: ReadonlySet<string>, last: string): number {
  let streak = 0;
  while (won.has(addDays(last, -streak))) streak++;
  return streak;
}

/**
 * Today's win may be still to come, and so may yesterday's if its game is among those `begun`.
 * After a flight west, tomorrow's may be in hand already.
 */
export function currentStreak(
  won: ReadonlySet<string>,
  today: string,
  begun: readonly string[] = [],
): number {
  const reach = begun.includes(addDays(today, -1)) ? [1, 0, -1, -2] : [1, 0, -1];
  const last = reach.map((days) => addDays(today, days)).find((day) => won.has(day));
  return last ? streakUpTo(won, last) : 0;
}

/** The days of the unfinished dailies that were begun on their own day. */
export function begunDays(saves: readonly SaveHead[]): string[] {
  return saves.flatMap(({ origin: { source, startedDay }, discardedAt }) =>
    source.kind === 'daily' && source.date === startedDay && !discardedAt ? [source.date] : [],
  );
}

export function bestStreak(won: ReadonlySet<string>): number {
  const lastDays = [...won].filter((day) => !won.has(addDays(day, 1)));
  return Math.max(0, ...lastDays.map((day) => streakUpTo(won, day)));
}
