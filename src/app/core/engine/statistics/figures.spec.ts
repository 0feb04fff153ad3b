import { BOARD_F, chord, gameOf, mark, open } from '../../../../testing/boards';
import { FIGURE_NAMES, figureText } from './figure-text';
import { measureGame, pathLength } from './figures';

/** No zeros, so each of the 8 safe cells is 1 of the 3BV. */
const RING = ['...', '.*.', '...'];

/** A board whose mines fill it from the top left corner. */
function packed(rows: number, cols: number, mines: number): string[] {
  const cells = '*'.repeat(mines).padEnd(rows * cols, '.');
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}

describe('measureGame', () => {
  // A corner, the same again for nothing, the flag, a chord that opens two, and the far corner.
  const halfDone = gameOf(RING, open(0, 0), open(0, 0), mark(1, 1), chord(0, 0), open(2, 2));

  it('works out a game that solved 4 of 8 in 4 seconds, with 4 of its 5 clicks', () => {
    expect(measureGame(halfDone, 50)).toMatchObject({
      ...{ timeMs: 4000, bbbv: 8, solvedBbbv: 4, clicks: 5, effectiveClicks: 4, wastedClicks: 1 },
      ...{ estimatedMs: 8000, ioe: 0.8, correctness: 0.8, throughput: 1, stnb: null, path: 50 },
      noFlag: false,
    });
  });

  it('writes each figure', () => {
    const figures = measureGame(halfDone, 49.6);
    expect(Object.fromEntries(FIGURE_NAMES.map((it) => [it, figureText(it, figures)]))).toEqual({
      ...{ time: '4.000', estimate: '8.000', bbbv: '4/8', speed: '1.00', zini: '5' },
      ...{ left: '3', right: '1', chords: '1', wasted: '1', ioe: '80%', correctness: '0.800' },
      ...{ throughput: '1.000', stnb: '–', path: '50', openings: '0', islands: '1' },
    });
  });

  it.each([
    ['a flag on a mine', [mark(0, 0)], 2],
    ['a flag on a safe cell', [mark(4, 1)], 1],
    ['a mine flagged a second time', [mark(0, 0), mark(0, 0), mark(0, 0), mark(0, 0)], 2],
    ['a chord that lacks its flags', [chord(3, 0)], 1],
    ['a click on a mine', [open(0, 0)], 1],
    ['a chord that opens a cell', [mark(4, 0), chord(3, 0)], 3],
  ])('counts the effective clicks of an opening and then %s', (_, moves, effectiveClicks) => {
    const game = gameOf(BOARD_F, open(2, 2), ...moves);
    expect(measureGame(game, null)).toMatchObject({ effectiveClicks });
  });

  // One opening clears each board, at 2 seconds, and 2 to the power of 1.7 is 3.24901.
  it.each([
    [8, 8, 10, 11.08],
    [16, 16, 40, 49.86],
    [16, 30, 99, 133.89],
  ])('scores STNB on %i × %i with %i mines', (rows, cols, mines, stnb) => {
    const game = gameOf(packed(rows, cols, mines), mark(0, 0), mark(0, 1), open(7, 7));
    expect(measureGame(game, null).stnb).toBeCloseTo(stnb);
  });

  it('scales STNB by the root of the share that was solved', () => {
    // The walled-in corner is the second of two 3BV: 36 × 1 / 1 × √½.
    const board = ['.*......', '**......', '*.......', '*.......', '*.......', '*.......'];
    const game = gameOf([...board, '*.......', '**......'], open(3, 7), open(0, 1));
    expect(measureGame(game, null).stnb).toBeCloseTo(25.46);
  });

  it('has no value where it would divide by zero', () => {
    expect(measureGame(gameOf(packed(8, 8, 10)), null)).toMatchObject({
      ...{ estimatedMs: null, ioe: null, correctness: null, throughput: null, stnb: null },
    });
    expect(measureGame(gameOf(packed(8, 8, 10), open(7, 7)), null).stnb).toBeNull();
  });
});

describe('pathLength', () => {
  it.each([
    [[], null],
    [[0, 8, 8], 0],
    [[0, 8, 8, 100, 11, 12, 200, 6, 0], 5 + 13],
  ])('of %j is %p', (path, length) => {
    expect(pathLength(path)).toBe(length);
  });
});
