import * as fc from 'fast-check';
import { chord, gameOf, mark, open } from '../../../../testing/boards';
import { positionsOf } from '../../../../testing/review-games';
import { check } from '../../../../testing/seeded';
import { explainMove, reviewGame } from './review';
import { shortcutTo } from './shortcut';

const BOARD = ['*....', '.....', '.....', '...*.', '*....'];

describe('shortcutTo', () => {
  it('gives every move the proofs that its whole game gives', () => {
    const line = fc.nat(4);
    const move = fc
      .tuple(fc.constantFrom(open, mark, mark, chord), line, line)
      .map(([kind, row, col]) => kind(row, col));
    const property = fc.property(fc.array(move, { minLength: 20, maxLength: 40 }), (moves) => {
      const game = gameOf(BOARD, ...moves);
      const positions = positionsOf(game);
      for (const { index, target } of reviewGame(game).moves.slice(1)) {
        const short = shortcutTo(game, positions[index - 1], target);
        expect(explainMove(short, short.moves.length - 1)).toEqual(explainMove(game, index));
      }
    });
    check(property, 100);
  });

  it('leaves out the marks that came to nothing', () => {
    const game = gameOf(['..*.'], open(0, 0), ...Array.from({ length: 300 }, () => mark(0, 2)));
    expect(shortcutTo(game, positionsOf(game)[300], 3).moves).toHaveLength(3);
  });
});
