import * as fc from 'fast-check';
import { BOARD_F, chord, mark, open, picture, play } from '../../../testing/boards';
import { check } from '../../../testing/seeded';
import { apply } from './apply';
import { isFinished, minesLeft, startPosition } from './position';

describe('open', () => {
  it('cascades from a zero', () => {
    const game = play(BOARD_F, open(2, 2));
    expect(picture(game)).toEqual(['.1000', '11000', '00000', '12110', '...10']);
    expect(game).toMatchObject({ status: 'playing', safeLeft: 1 });
  });

  it('leaves a flag standing in a cascade', () => {
    const game = play(['...', '...', '..*'], mark(0, 2), open(0, 0));
    expect(picture(game)).toEqual(['00F', '011', '01.']);
  });

  it('does not cascade through a flag', () => {
    expect(picture(play(['.....'], mark(0, 2), open(0, 0)))).toEqual(['00F..']);
  });

  it('opens question marks, directly and in a cascade', () => {
    const marks = [mark(0, 0), mark(0, 0), mark(0, 2), mark(0, 2)];
    expect(picture(play(['...*.'], ...marks, open(0, 0)))).toEqual(['001..']);
  });

  it('does nothing on a flag, an open cell or off the grid', () => {
    const why = (...moves: ReturnType<typeof open>[]) => play(BOARD_F, ...moves).outcome;
    expect(why(mark(0, 0), open(0, 0))).toEqual({ kind: 'refused', why: 'flagged' });
    expect(why(open(1, 1), open(1, 1))).toEqual({ kind: 'refused', why: 'already-open' });
    expect(why(open(9, 9))).toEqual({ kind: 'refused', why: 'off-grid' });
  });

  it('opens 10,000 cells in one cascade', () => {
    expect(play(Array<string>(100).fill('.'.repeat(100)), open(0, 0)).status).toBe('won');
  });
});

describe('mark', () => {
  it.each([
    [1, 'F.'],
    [2, '?.'],
    [3, '..'],
  ])('%i times shows %s', (times, row) => {
    expect(picture(play(['*.'], ...Array.from({ length: times }, () => mark(0, 0))))).toEqual([
      row,
    ]);
  });

  it('skips the question mark once they are turned off', () => {
    const off = apply(play(['*.'], mark(0, 0)), { kind: 'question-marks', on: false });
    expect(picture(apply(off, { kind: 'mark', cell: 0 }))).toEqual(['..']);
  });

  it('works before the mines are laid, and starts nothing', () => {
    const start = startPosition({ rows: 9, cols: 9, mines: 10, questionMarks: true });
    expect(apply(start, { kind: 'mark', cell: 0 })).toMatchObject({ status: 'ready', flags: 1 });
  });

  it('takes the counter below zero', () => {
    expect(minesLeft(play(['*..'], mark(0, 0), mark(0, 1), mark(0, 2)))).toBe(-2);
  });
});

describe('chord', () => {
  it('opens the unflagged neighbours, with cascades', () => {
    const game = play(BOARD_F, open(1, 1), mark(0, 0), chord(1, 1));
    expect(picture(game)).toEqual(['F1000', '11000', '00000', '12110', '...10']);
  });

  it.each([
    [0, []],
    [2, [mark(0, 0), mark(0, 1)]],
    [0, [mark(0, 0), mark(0, 0)]],
  ])('opens nothing on a 1 with %i flags', (has, marks) => {
    const game = play(BOARD_F, open(1, 1), ...marks, chord(1, 1));
    expect(game).toMatchObject({ safeLeft: 21, outcome: { kind: 'wrong-count', needs: 1, has } });
  });

  it('works on a zero whose flag was taken away', () => {
    const game = play(['....*.'], mark(0, 1), open(0, 0), mark(0, 1), chord(0, 0));
    expect(picture(game)).toEqual(['0001..']);
  });

  it('with wrong flags opens the safe cells and explodes each mine reached', () => {
    const game = play(['*.*', '...', '...'], open(1, 1), mark(2, 0), mark(2, 2), chord(1, 1));
    expect(picture(game)).toEqual(['X2X', '121', 'W0W']);
  });
});

describe('the end', () => {
  it('flags every mine on a win and zeroes the counter', () => {
    const game = play(BOARD_F, open(2, 2), open(4, 1));
    expect(picture(game)).toEqual(['F1000', '11000', '00000', '12110', 'F2F10']);
    expect([game.status, minesLeft(game)]).toEqual(['won', 0]);
  });

  it('shows mines, keeps right flags and crosses out wrong ones on a loss', () => {
    const game = play(['***..'], mark(0, 1), mark(0, 3), open(0, 0));
    expect(picture(game)).toEqual(['XF*W.']);
  });

  it('never changes a finished game', () => {
    const move = fc.record({
      kind: fc.constantFrom('open' as const, 'mark' as const, 'chord' as const),
      cell: fc.integer({ min: -1, max: 24 }),
    });
    const endings = [play(BOARD_F, open(0, 0)), play(BOARD_F, open(2, 2), open(4, 1))];
    expect(endings.every(isFinished)).toBe(true);
    check(
      fc.property(fc.constantFrom(...endings), fc.array(move), (end, moves) => {
        expect(moves.reduce(apply, end)).toBe(end);
      }),
    );
  });
});
