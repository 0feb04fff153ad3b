import { TestBed } from '@angular/core/testing';
import { startApp } from '../../../../testing/app';
import { BOARD_F, DrawnMove, chord, gameOf, mark, open, play } from '../../../../testing/boards';
import { Game } from '../../../core/engine/game';
import { statisticsOf } from '../../../core/engine/statistics/statistics';
import { Translate } from '../../../i18n/scopes';
import { Translator } from '../../../i18n/translator';
import { reviewGame } from '../../../core/solver/review/review';
import { clickWords, leadWords, tenths, verdictWords } from './review-words';

const STRIP = ['..*..*'];
const START = open(0, 0);
const WRONG_FLAG = gameOf(BOARD_F, open(2, 2), mark(4, 1), chord(3, 0));
/** The 1 in the corner makes its neighbours riskier than the rest. */
const POOR_GUESS = gameOf(['.*....', '......', '.....*'], START, open(0, 1));

let t: Translate;

beforeAll(async () => {
  await startApp();
  t = TestBed.inject(Translator).t;
});

describe('leadWords', () => {
  it.each<[string, Game]>([
    ['first click: nothing could have told that row 1, column 3', gameOf(STRIP, open(0, 2))],
    ['row 1, column 6 had the best odds, a risk of 33%', gameOf(STRIP, START, open(0, 5))],
    ['row 1, column 2 had a risk of 33%, where the safest cell had 7%', POOR_GUESS],
    [
      'row 1, column 7 had a risk of 50%, while row 1, column 5 was proven safe',
      gameOf(['..*...*'], START, open(0, 3), open(0, 6)),
    ],
    ['at row 1, column 3: the numbers proved it was a mine', gameOf(STRIP, START, open(0, 2))],
    ['flag at row 5, column 2, which let a chord open the mine at row 5, column 1', WRONG_FLAG],
    ['Won with a single click', gameOf(['..*'], START)],
    ['Won by logic alone', gameOf(BOARD_F, open(2, 2), open(4, 1))],
    ['could not settle the one cell', gameOf(STRIP, START, open(0, 3), open(0, 4))],
    [
      'Won with some luck: one guess',
      gameOf(['..*...*'], START, open(0, 3), open(0, 5), open(0, 4)),
    ],
    ['with 50% of it solved', gameOf(BOARD_F, open(2, 2))],
  ])('says “%s”', (words, game) => {
    expect(leadWords(t, game.rules, reviewGame(game), statisticsOf(game))).toContain(words);
  });

  it.each([
    ['fair', 'which let a chord open the mine at row 2, column 1'],
    ['strict', 'always loses in Strict'],
  ] as const)('judges a chord cell by cell in %s', (mode, words) => {
    const drawn = gameOf(['...', '*..', '..*'], START, mark(1, 1), chord(0, 0));
    const game = { ...drawn, rules: { ...drawn.rules, mode } };
    const review = reviewGame(game);
    expect([reviewGame(drawn).loss?.verdict, review.loss?.verdict]).toEqual([
      'forced-guess',
      expect.stringMatching(/early|needless/),
    ]);
    expect(leadWords(t, game.rules, review, statisticsOf(game), mode)).toContain(words);
  });

  it('never calls a guess forced on the strength of an estimate', () => {
    const review = reviewGame(POOR_GUESS);
    const estimated = { ...review, loss: { ...review.loss!, exact: false } };
    const words = leadWords(t, POOR_GUESS.rules, estimated, statisticsOf(POOR_GUESS));
    expect(words).toContain('a guess at row 1, column 2, with an estimated risk of 33%');
  });

  it('gives only a bound on the guesses of a win that was partly estimated', () => {
    const game = gameOf(STRIP, START, open(0, 3), open(0, 4));
    const review = reviewGame(game);
    const moves = review.moves.map((move) => ({ ...move, exact: move.risk === 0 }));
    const words = leadWords(t, game.rules, { ...review, moves }, statisticsOf(game));
    expect(words).toContain('Won with at most one guess');
  });
});

describe('clickWords', () => {
  const before = play(BOARD_F, open(2, 2), mark(4, 0));

  it.each<[string, DrawnMove]>([
    ['Opens row 5, column 2.', open(4, 1)],
    ['Chords at row 4, column 1.', chord(3, 0)],
    ['Flags row 5, column 3.', mark(4, 2)],
    ['Puts a question mark at row 5, column 1.', mark(4, 0)],
    ['Clicks row 4, column 2, which changes nothing.', chord(3, 1)],
    ['Clicks beside the board.', open(9, 9)],
  ])('says “%s”', (words, move) => {
    expect(clickWords(t, before, move(before))).toBe(words);
  });
});

describe('verdictWords', () => {
  it('names the cell that a chord is judged by, and owns up to an estimate', () => {
    const move = { ...reviewGame(WRONG_FLAG).loss!, exact: false };
    expect(verdictWords(t, WRONG_FLAG.rules, move)).toEqual([
      'The riskiest cell that it opens is row 5, column 1.',
      'The board already shows that it is a mine.',
      'This is an estimate: the position was not worked out in full.',
    ]);
  });
});

it('cuts a time to tenths, as the timer would', () => {
  expect([0, 999, 47_210].map(tenths)).toEqual(['0.0', '0.9', '47.2']);
});
