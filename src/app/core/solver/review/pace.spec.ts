import { gameOf, open } from '../../../../testing/boards';
import { reviewGame } from './review';
import { stretchesOf } from './pace';

/** A first click, a forced guess of 1 in 4, and a needless one of 1 in 2, a second apart. */
const { moves } = reviewGame(gameOf(['..*...*'], open(0, 0), open(0, 3), open(0, 6)));

describe('stretchesOf', () => {
  it('gives each stretch its pace and its riskiest move, with the last move in the last', () => {
    expect(stretchesOf(moves, 2000, 2)).toEqual([
      { from: 0, to: 1000, pace: 1, risky: 0, riskiest: undefined },
      { from: 1000, to: 2000, pace: 2, risky: 2, riskiest: moves[2] },
    ]);
  });

  it('has no pace for a game that took no time', () => {
    expect(stretchesOf(moves.slice(0, 1), 0, 1)).toMatchObject([{ pace: 0, risky: 0 }]);
  });
});
