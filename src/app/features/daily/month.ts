import { chunk, range } from 'es-toolkit';
import { addDays } from './streak';

const WEEK = 7;

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

/** The same day of another month, or that month's last if it is shorter. */
export function addMonths(day: string, months: number): string {
  const end = new Date(firstOfMonth(day));
  end.setUTCMonth(end.getUTCMonth() + months + 1, 0);
  const last = end.toISOString().slice(0, 10);
  return day.slice(8) < last.slice(8) ? last.slice(0, 8) + day.slice(8) : last;
}

/** From 0. `firstWeekday` is 1 for Monday and 7 for Sunday, as `Intl` has it. */
export const columnOf = (day: string, firstWeekday: number): number =>
  (new Date(day).getUTCDay() - firstWeekday + WEEK) % WEEK;

/** The whole weeks that cover a day's month. */
export function weeksAround(day: string, firstWeekday: number): string[][] {
  const first = firstOfMonth(day);
  const before = columnOf(first, firstWeekday);
  const days = range(6 * WEEK).map((index) => addDays(first, index - before));
  return chunk(days, WEEK).filter((week) => week.some((each) => firstOfMonth(each) === first));
}

/** To the player's own next midnight, which daylight saving can put 25 hours away. */
export function minutesToMidnight(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}
