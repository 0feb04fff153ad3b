import { addMonths, weeksAround } from './month';

describe('the calendar’s months', () => {
  it.each([
    ['2027-01-15', -1, '2026-12-15'],
    ['2026-12-31', 1, '2027-01-31'],
    ['2027-03-31', -1, '2027-02-28'],
    ['2028-01-30', 1, '2028-02-29'],
  ])('goes from %s by %i to %s', (day, months, expected) => {
    expect(addMonths(day, months)).toBe(expected);
  });

  it.each([
    ['2027-02-10', 1, 4, '2027-02-01'],
    ['2027-02-10', 7, 5, '2027-01-31'],
    ['2026-11-30', 1, 6, '2026-10-26'],
  ])('lays out the month of %s, in weeks from weekday %i', (day, firstWeekday, count, first) => {
    const weeks = weeksAround(day, firstWeekday);
    expect([weeks.length, weeks[0][0]]).toEqual([count, first]);
  });
});
