import { range, sum } from 'es-toolkit';
import { CoachedGame } from './coached-game';
import { adviceFor } from './findings';
import { PARTS, Part, recordOf } from './parts';

/** A game with one click in each part, of this many seconds. */
function gameOf(id: string, seconds: Partial<Record<Part, number>>, facts?: Partial<CoachedGame>) {
  const parts = recordOf(PARTS, (part) => {
    const ms = 1000 * (seconds[part] ?? 0);
    return ms ? { ms, clicks: 1, longest: { click: 7, ms } } : { ms, clicks: 0 };
  });
  const timeMs = 1000 * sum(Object.values(seconds));
  return { id, timeMs, parts, noFlag: false, hasPeers: false, ...facts };
}

const season = (seconds: Partial<Record<Part, number>>, facts?: Partial<CoachedGame>) =>
  range(5).map((index) => gameOf(`${index}`, seconds, facts));

describe('the advice', () => {
  it('needs five games', () => {
    expect(adviceFor(season({ near: 10 }).slice(1))).toBeUndefined();
  });

  it('finds nothing in games that are all alike', () => {
    expect(adviceFor(season({ near: 10, flag: 5 }))?.findings).toEqual([]);
  });

  it('gives the three largest differences from the best games, with their moments', () => {
    const games = range(5).map((n) =>
      gameOf(`${n}`, { near: 20 + n, far: 2 * n, flag: 4 * n, '1-1': n, '1-2': 2 * n }),
    );
    const { comparison, findings } = adviceFor(games)!;
    expect(comparison).toMatchObject({ with: 'own-best', count: 2, timeMs: 25_000 });
    expect(findings).toMatchObject([
      { topic: 'flag', spentMs: 8000, comparedMs: 2000, pattern: undefined },
      { topic: 'two-clue', spentMs: 6000, comparedMs: 1500, pattern: '1-2' },
      { topic: 'far', spentMs: 4000, comparedMs: 1000 },
    ]);
    expect(findings[0].moments).toEqual([
      { id: '4', click: 7, ms: 16_000 },
      { id: '3', click: 7, ms: 12_000 },
      { id: '2', click: 7, ms: 8000 },
    ]);
  });

  it.each([
    [false, 'flag-players'],
    [true, 'no-flag-players'],
  ])('compares with faster players of the same style (no flags: %s)', (noFlag, others) => {
    const games = season({ near: 35, 'empty-click': 30 }, { hasPeers: true, noFlag });
    const { comparison, findings } = adviceFor(games)!;
    expect(comparison.with).toBe(others);
    expect(comparison.timeMs / 65_000).toBeCloseTo(0.85, 1);
    expect(comparison.ms.flag === 0).toBe(noFlag);
    expect(findings[0].topic).toBe('empty-click');
  });

  it.each([20, 300])('has no players to compare a game of %d s with', (near) => {
    expect(adviceFor(season({ near }, { hasPeers: true }))?.comparison.with).toBe('own-best');
  });
});
