import { winOf } from '../../../../testing/stored-rows';
import { LEVELS } from '../../../core/engine/levels';
import { Sort, sortAfterPress, sorted } from './sorting';

const GAMES = [
  winOf('a', 9000, { endedAt: 4, name: 'Zoe', result: 'abandoned', rows: 10, solvedBbbv: 1 }),
  winOf('b', 100_000, { endedAt: 3, name: 'émile', ...LEVELS.expert, bbbv: 150, solvedBbbv: 150 }),
  winOf('c', 0, { endedAt: 2, name: 'ada 10', result: 'lost', mode: 'opening', bbbv: 9 }),
  winOf('d', 9000, { endedAt: 1, name: 'Ada 9' }),
];

describe('sorting the history', () => {
  it.each<[Sort, string]>([
    ['-date', 'abcd'],
    ['date', 'dcba'],
    ['result', 'bdca'],
    ['board', 'dcba'],
    ['time', 'cadb'],
    ['-time', 'badc'],
    ['bbbv', 'cadb'],
    ['-speed', 'bdac'],
    ['name', 'dcba'],
  ])('by %s gives %s, with equal games newest first', (sort, ids) => {
    expect(sorted(GAMES, sort, 'en').map(({ id }) => id)).toEqual([...ids]);
  });

  it.each([
    ['-date', 'time', 'time'],
    ['time', 'time', '-time'],
    ['time', 'speed', '-speed'],
    ['-date', 'date', 'date'],
  ] as const)('from %s, the heading of %s gives %s', (sort, column, next) => {
    expect(sortAfterPress(sort, column)).toBe(next);
  });
});
