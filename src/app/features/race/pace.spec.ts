import { gameOf, open, play } from '../../../testing/boards';
import { leadsOf, leadsTaken, paceOf, shownBbbv, solvedAt } from './pace';

describe('a race’s bar', () => {
  it('reads the same for a lone number and for one beside a covered zero', () => {
    expect(shownBbbv(play(['*.....*.*.'], open(0, 1)), 3)).toBe(1);
    expect(shownBbbv(play(['*.....*.*.'], open(0, 9)), 3)).toBe(1);
  });

  it('counts an opening once with its border, and fills only with a win', () => {
    const clicks = [1, 5, 9, 3, 7].map((col) => open(0, col));
    const pace = paceOf(gameOf(['*.....*.*.'], ...clicks), 3);
    expect(pace.map(({ solved }) => solved)).toEqual([1, 2, 2, 2, 3]);
    expect([-1, 0, 999, 1000, 9000].map((at) => solvedAt(pace, at))).toEqual([0, 1, 1, 2, 3]);
  });

  it('samples a very long game, and keeps its end', () => {
    const rows = Array.from({ length: 30 }, () => '.*'.repeat(25));
    const clicks = rows.flatMap((row, r) =>
      [...row].flatMap((c, i) => (c === '.' ? open(r, i) : [])),
    );
    const pace = paceOf(gameOf(rows, ...clicks), 750);
    expect(pace.length).toBeLessThanOrEqual(401);
    expect(pace.at(-1)).toEqual({ at: 749_000, solved: 750 });
  });
});

describe('the lead', () => {
  const steps = (...times: number[]) => times.map((at, index) => ({ at, solved: index + 1 }));

  it('changes when the other gets ahead, not at a draw, and stops with the first to end', () => {
    const leads = leadsOf(steps(0, 10, 30, 70, 80), steps(0, 20, 40, 50, 60));
    expect(leads.map(({ by }) => by)).toEqual([0, 1, 0, 1, 0, -1, -2]);
    expect(leadsTaken(leads)).toEqual([
      { at: 10, by: 1 },
      { at: 50, by: -1 },
    ]);
  });
});
