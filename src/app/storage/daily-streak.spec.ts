import { winOf } from '../../testing/stored-rows';
import { dailyStreak } from './daily-streak';
import { GameSummary } from './schema';

/** A win of one minute on that day's board, ending at that local time. */
const won = (daily: string, ended = `${daily}T12:00`): GameSummary =>
  winOf(daily, 60_000, { daily, endedAt: new Date(ended).getTime() });

describe('dailyStreak on 1 January 2027', () => {
  it.each([
    ['no games', [], 0],
    ['days across the new year', [won('2026-12-30'), won('2026-12-31'), won('2027-01-01')], 3],
    ['today’s still to come', [won('2026-12-30'), won('2026-12-31')], 2],
    ['a missed day', [won('2026-12-30'), won('2027-01-01')], 1],
    ['a run that ended', [won('2026-12-30')], 0],
    ['one board won twice', [won('2027-01-01'), won('2027-01-01')], 1],
    ['a loss', [{ ...won('2027-01-01'), result: 'lost' as const }], 0],
    ['an old board played late', [won('2026-12-31', '2027-01-01T12:00')], 0],
    ['a game that ran past midnight', [won('2026-12-31', '2027-01-01T00:00:30')], 1],
  ])('counts %s', (_, games, streak) => {
    expect(dailyStreak(games, '2027-01-01')).toBe(streak);
  });
});
