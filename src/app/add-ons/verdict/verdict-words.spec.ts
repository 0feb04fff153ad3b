import { TestBed } from '@angular/core/testing';
import { startApp } from '../../../testing/app';
import { BOARD_F, DrawnMove, chord, gameOf, mark, open } from '../../../testing/boards';
import { explainLoss } from '../../core/solver/review/explain-loss';
import { Translator } from '../../i18n/translator';
import { VerdictWords, verdictWords } from './verdict-words';

const STRIP = ['..*.....*.*.'];

describe('the verdict on a loss', () => {
  beforeEach(async () => {
    await startApp();
    await TestBed.inject(Translator).load('verdict');
  });

  function wordsFor(board: string[], ...moves: DrawnMove[]): VerdictWords {
    return verdictWords(TestBed.inject(Translator).t, explainLoss(gameOf(board, ...moves))!);
  }

  it('is not given for a game that goes on', () => {
    expect(explainLoss(gameOf(BOARD_F, open(2, 2)))).toBeUndefined();
  });

  it('calls the best guess bad luck, with its odds and no lesson', () => {
    expect(wordsFor(STRIP, open(0, 0), open(0, 8))).toEqual({
      title: 'Bad luck',
      text: 'You had to guess, and no cell had better odds than your 22% risk.',
    });
  });

  it.each(['fair', 'strict'] as const)('blames the solver in %s only where it failed', (rule) => {
    const { t } = TestBed.inject(Translator);
    const textOf = (...moves: DrawnMove[]): string => {
      const game = gameOf(['...', '*..', '..*'], open(0, 0), ...moves);
      return verdictWords(t, explainLoss({ ...game, rules: { ...game.rules, mode: rule } })!, rule)
        .text;
    };
    // The chord's first cell shows safe ones, so its second is not forgiven.
    expect(textOf(mark(1, 1), chord(0, 0))).toMatch(/flag|always loses/);
    expect(textOf(open(1, 0))).toContain('could not move the mine');
  });

  it('says when a better guess existed', () => {
    expect(wordsFor(BOARD_F, open(0, 1), open(0, 0))).toEqual({
      title: 'Bad luck, but not the best guess',
      text: 'You had to guess. Your cell had a risk of 20%, and the safest 11%.',
      lesson: 'guess',
    });
  });

  it('names the reasoning that a needless guess passed over', () => {
    expect(wordsFor(STRIP, open(0, 0), open(0, 3), open(0, 8))).toEqual({
      title: 'Avoidable: one number gave the answer',
      text: 'You took a risk of 29% while another cell was certainly safe.',
      lesson: 'one-clue',
    });
  });

  it.each([
    ['1-2-1', ['.*.*.', '.....', '.....'], '1-2-1'],
    ['1-2-2-1', ['.**.', '....', '....'], '1-2-1'],
  ])('names the %s pattern, and its lesson', (pattern, board, lesson) => {
    expect(wordsFor(board, open(2, 0), open(0, board[0].indexOf('*')))).toMatchObject({
      title: `Avoidable: the ${pattern} pattern`,
      lesson,
    });
  });

  it('blames the flag when a chord opened the mine', () => {
    expect(wordsFor(BOARD_F, open(1, 1), mark(0, 1), chord(1, 1))).toMatchObject({
      title: 'A flag was wrong',
      lesson: 'flags-and-chords',
    });
  });
});
