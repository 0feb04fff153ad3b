import { BOARD_F, DrawnMove, chord, gameOf, mark, open } from '../../../../testing/boards';
import { bbbvPerSecond, efficiency, statisticsOf } from './statistics';

const chordAfterMark =
  (row: number, col: number): DrawnMove =>
  (size) => ({ ...chord(row, col)(size), afterMark: true });

describe('statisticsOf', () => {
  it('sums up a won game, without the flags that the win adds', () => {
    expect(statisticsOf(gameOf(BOARD_F, open(2, 2), mark(4, 0), chord(3, 0)))).toEqual({
      ...{ result: 'won', timeMs: 2000, bbbv: 2, solvedBbbv: 2, openings: 1, islands: 1 },
      ...{ left: 1, right: 1, chords: 1, flags: 1, clicks: 3, effectiveClicks: 3 },
    });
  });

  it.each([
    [['.'], { bbbv: 1, openings: 1, islands: 0 }],
    [['..*..'], { bbbv: 2, openings: 2, islands: 0 }],
    [['...', '.*.', '...'], { bbbv: 8, openings: 0, islands: 1 }],
    [['.*.*...'], { bbbv: 3, openings: 1, islands: 2 }],
  ])('measures the board %j', (board, figures) => {
    expect(statisticsOf(gameOf(board))).toMatchObject({ ...figures, solvedBbbv: 0 });
  });

  it.each([
    ['a loss', [open(2, 2), open(0, 0), open(4, 1)], { result: 'lost', timeMs: 1000, left: 2 }],
    ['an opening with a flag on a zero', [mark(0, 4), open(2, 2)], { solvedBbbv: 0 }],
    ['wasted clicks', [open(2, 2), open(2, 2), mark(2, 2), chord(0, 0)], { clicks: 4 }],
    [
      'clicks off the grid',
      [open(9, 9), mark(9, 9), chord(9, 9)],
      { left: 1, right: 1, chords: 0 },
    ],
    ['a chord begun on a number', [open(2, 2), mark(3, 0), chordAfterMark(3, 0)], { right: 0 }],
    ['a chord begun with a flag', [open(2, 2), mark(4, 0), chordAfterMark(3, 0)], { right: 1 }],
    ['a flag that became a question mark', [mark(0, 0), mark(0, 0)], { right: 2, flags: 0 }],
  ])('counts %s', (_, moves, figures) => {
    expect(statisticsOf(gameOf(BOARD_F, ...moves))).toMatchObject(figures);
  });

  it('has no 3BV until the mines are laid', () => {
    const game = { ...gameOf(BOARD_F, mark(0, 0)), layout: null };
    expect(statisticsOf(game)).toMatchObject({ result: 'unfinished', bbbv: 0, flags: 1 });
  });
});

describe('the rates', () => {
  it('divide solved 3BV, and give 0 where there is nothing to divide by', () => {
    expect([2000, 0].map((timeMs) => bbbvPerSecond({ solvedBbbv: 5, timeMs }))).toEqual([2.5, 0]);
    expect([4, 0].map((clicks) => efficiency({ solvedBbbv: 5, clicks }))).toEqual([1.25, 0]);
  });
});
