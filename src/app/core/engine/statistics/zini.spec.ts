import { gameOf } from '../../../../testing/boards';
import { ziniOf } from './zini';

describe('ziniOf', () => {
  it.each([
    ['one opening', ['...', '...'], 1],
    ['only mines', ['**'], 0],
    ['lone numbers that no chord helps', ['.*.*.'], 3],
    // Open the left edge, flag the mine, then chord the left edge, the top and the bottom or right.
    ['a ring of eight', ['...', '.*.', '...'], 5],
  ])('counts the clicks for %s', (_, board, clicks) => {
    expect(ziniOf(gameOf(board))).toBe(clicks);
  });

  it('is 0 until the mines are laid', () => {
    expect(ziniOf({ ...gameOf(['.*']), layout: null })).toBe(0);
  });
});
