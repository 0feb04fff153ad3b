import { randomView, viewOf } from '../../../../testing/views';
import { BruteForce, cellsThat } from '../../../../testing/weakest-reasoning';
import { findTheme } from './find-theme';
import { PAIR_THEMES, Theme } from './themes';

describe('findTheme', () => {
  it.each([
    ['one-clue', ['1.1.'], 1],
    ['1-1', ['11.', '...'], 1],
    ['1-2', ['.13.', '....'], 3],
    ['1-2-1', ['121', '...'], 2],
    ['1-2-2-1', ['1221', '....'], 2],
    ['reduction', ['1F1', '222', '...'], 2],
    ['count', ['1..', '...'], 1],
    [undefined, ['1..', '...'], 2],
  ])('finds %s in %j', (theme, drawing, mines) => {
    expect(findTheme(viewOf(drawing, mines))?.theme).toBe(theme);
  });

  it('puts no trust in a flag', () => {
    expect(findTheme(viewOf(['F1.'], 1))).toBeUndefined();
  });

  it('agrees with brute force on random positions', () => {
    const tiers = new Set();
    for (let seed = 0; seed < 600; seed++) {
      const view = randomView({ rows: 4, cols: 4, mines: 6 }, `${seed}`, (_, random) => !random(2));
      const board = new BruteForce(view);
      const { theme, cells = [] } = findTheme(view) ?? {};
      const tier = PAIR_THEMES.some((name: Theme) => name === theme) ? 'two-clue' : theme;
      expect(tier).toBe(board.tier());
      expect(cellsThat(board.withTotal(), 'safe')).toEqual(expect.arrayContaining([...cells]));
      tiers.add(tier);
    }
    expect(tiers).toEqual(new Set(['one-clue', 'two-clue', 'chain', 'count', undefined]));
  });

  it('reads the largest board', () => {
    const wall = ['1'.repeat(100), ...Array<string>(99).fill('.'.repeat(100))];
    expect(findTheme(viewOf(wall, 2000))?.theme).toBe('1-1');
  });
});
