import { luckyGame } from '../../../../testing/review-games';
import { gameOf, open } from '../../../../testing/boards';
import { reviewGame } from './review';
import { notableMoves } from './notable';

describe('notableMoves', () => {
  it('lists every guess and the hesitations, once each and in order', () => {
    const review = reviewGame(luckyGame({ rows: 9, cols: 9, mines: 15 }, 'pace', 10));
    const guesses = review.moves.filter(({ verdict }) => verdict.endsWith('guess'));
    const expected = [...new Set([...guesses, ...review.hesitations])];
    expect(expected.length).toBeGreaterThan(guesses.length);
    expect(notableMoves(review)).toEqual(expected.sort((a, b) => a.index - b.index));
  });

  it('counts a first click only when it loses', () => {
    const after = (col: number) => notableMoves(reviewGame(gameOf(['..*..*'], open(0, col))));
    expect(after(0)).toEqual([]);
    expect(after(2)).toMatchObject([{ verdict: 'first-click' }]);
  });
});
