import { localDay } from '../platform/clock';
import { GameSummary } from './schema';

const DAY_MS = 86_400_000;

const dayBefore = (day: string): string =>
  new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

/** Days in a row whose board was won on its own day. Today's may still be to come. */
export function dailyStreak(games: readonly GameSummary[], today: string): number {
  const onItsDay = ({ daily, endedAt, timeMs }: GameSummary): boolean =>
    [endedAt, endedAt - timeMs].some((instant) => localDay(new Date(instant)) === daily);
  const won = new Set(
    games.filter((game) => game.result === 'won' && onItsDay(game)).map(({ daily }) => daily),
  );
  let streak = 0;
  for (let day = won.has(today) ? today : dayBefore(today); won.has(day); day = dayBefore(day)) {
    streak++;
  }
  return streak;
}
