import { winOf } from '../../../testing/stored-rows';
import { GameSummary } from '../../core/records/schema';
import { bestStreak, currentStreak, wonDays } from './streak';

/** A win of that day's board, begun on `startedDay`. */
const won = (daily: string, startedDay = daily): GameSummary =>
  winOf(daily, 60_000, { daily, startedDay });

/** A win of one minute as the first release stored it, ending at that local time. */
const released = (daily: string, ended: string): GameSummary =>
  winOf(daily, 60_000, { daily, endedAt: new Date(ended).getTime() });

describe('the streak on 1 January 2027', () => {
  it('stands while yesterday’s begun daily can save it', () => {
    const days = new Set(['2026-12-29', '2026-12-30']);
    expect(currentStreak(days, '2027-01-01', ['2026-12-31'])).toBe(2);
    expect(currentStreak(days, '2027-01-02', ['2026-12-31'])).toBe(0);
  });

  it.each([
    ['no games', [], 0, 0],
    ['days across the new year', [won('2026-12-30'), won('2026-12-31'), won('2027-01-01')], 3, 3],
    ['today’s still to come', [won('2026-12-30'), won('2026-12-31')], 2, 2],
    ['a missed day', [won('2026-12-29'), won('2026-12-30'), won('2027-01-01')], 1, 2],
    ['a run that ended', [won('2026-12-30')], 0, 1],
    ['two wins in a day', [won('2027-01-01'), won('2027-01-01')], 1, 1],
    ['a loss', [{ ...won('2027-01-01'), result: 'lost' as const }], 0, 0],
    ['an old board played late', [won('2026-12-31', '2027-01-01')], 0, 0],
    ['a board played early', [won('2027-01-01', '2026-12-31')], 0, 0],
    ['a flight west, back into yesterday', [won('2027-01-01'), won('2027-01-02')], 2, 2],
    ['a first release’s late game', [released('2026-12-31', '2027-01-01T12:00')], 0, 0],
    ['a first release’s game past midnight', [released('2026-12-31', '2027-01-01T00:00:30')], 1, 1],
  ])('counts %s', (_, games, current, best) => {
    const days = wonDays(games);
    expect([currentStreak(days, '2027-01-01'), bestStreak(days)]).toEqual([current, best]);
  });
});
