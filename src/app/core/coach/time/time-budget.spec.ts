import { mapValues, pickBy, sumBy } from 'es-toolkit';
import { BOARD_F, DrawnMove, chord, gameOf, mark, open } from '../../../../testing/boards';
import { finishedGame } from '../../../../testing/finished-games';
import { luckyGame } from '../../../../testing/review-games';
import { Game } from '../../engine/game';
import { OFF_GRID } from '../../engine/grid';
import { LEVELS } from '../../engine/levels';
import { statisticsOf } from '../../engine/statistics/statistics';
import { reviewGame } from '../../solver/review/review';
import { KINDS, spentOn } from './parts';
import { timeBudget } from './time-budget';

/** The parts that took any time. The moves of a drawn game are a second apart. */
const spent = (game: Game) =>
  pickBy(
    mapValues(timeBudget(game).parts, ({ ms }) => ms),
    Boolean,
  );

const both =
  (row: number, col: number): DrawnMove =>
  (size) => ({ ...chord(row, col)(size), afterMark: true });
const offGrid: DrawnMove = () => ({ kind: 'chord', cell: OFF_GRID });

describe('a time budget', () => {
  it('charges each wait to the click that ends it', () => {
    const moves = [open(2, 2), mark(4, 0), chord(3, 1), open(2, 2), chord(3, 0)];
    const game = gameOf(BOARD_F, ...moves);
    const times = [0, 300, 1000, 1150, 2400];
    const timed = { ...game, moves: game.moves.map((move, at) => ({ ...move, at: times[at] })) };
    // (3, 3) proves the mine at (4, 2), and then (3, 2) alone clears (4, 1).
    expect(spent(timed)).toEqual({ flag: 300, 'empty-chord': 700, 'empty-click': 150, near: 1250 });
    expect(timeBudget(timed).parts['empty-chord'].longest).toEqual({ click: 3, ms: 700 });
  });

  it('counts only the first flag on a mine as a flag', () => {
    const marks = [mark(0, 0), mark(0, 0), mark(0, 0), mark(0, 0), mark(4, 1)];
    expect(spent(gameOf(BOARD_F, open(2, 2), ...marks))).toEqual({
      flag: 1000,
      'spare-mark': 4000,
    });
  });

  it('gives the time of what is no click to the next click', () => {
    const game = gameOf(BOARD_F, open(2, 2), offGrid, mark(3, 1), both(3, 1));
    expect(timeBudget(game).parts['empty-chord']).toMatchObject({ ms: 3000, clicks: 1 });
  });

  it('tells a jump of more than five cells from a near move', () => {
    const wall = ['*.*.......*.*', '.............', '.............'];
    const game = (...moves: DrawnMove[]) => gameOf(wall, open(2, 6), ...moves);
    expect(spent(game(open(0, 1), open(0, 11)))).toEqual({ far: 2000 });
    expect(spent(game(mark(0, 2), open(0, 1)))).toEqual({ flag: 1000, near: 1000 });
  });

  it.each([
    ['1-1', ['.*..*', '.....', '.....'], open(0, 2)],
    ['1-2-1', ['*.*', '...', '...'], open(0, 1)],
  ])('names the pattern %s', (pattern, board, move) => {
    expect(spent(gameOf(board, open(2, 1), move))).toEqual({ [pattern]: 1000 });
  });

  it('calls a cell that only the total proves deeper, and an unproven one a guess', () => {
    expect(spent(gameOf(['..*..'], open(0, 0), open(0, 4)))).toEqual({ count: 1000 });
    expect(spent(gameOf(['..*..*'], open(0, 0), open(0, 4)))).toEqual({ guess: 1000 });
    expect(spent(gameOf(['..*..'], open(0, 0), open(0, 2)))).toEqual({ guess: 1000 });
  });

  it('keeps the time after the last click of an unfinished game', () => {
    const game = gameOf(BOARD_F, open(2, 2));
    const paused: Game = { ...game, moves: [...game.moves, { kind: 'pause', at: 750 }] };
    expect(spent(paused)).toEqual({ 'empty-click': 750 });
  });

  it.each(['a', 'b', 'c'])('adds up to the time, clicks and guesses of game %s', (seed) => {
    const lost = finishedGame(LEVELS.intermediate, seed, { result: 'lost' }).log;
    for (const game of [luckyGame(LEVELS.intermediate, seed, 10), lost]) {
      const [{ parts }, { timeMs, clicks }] = [timeBudget(game), statisticsOf(game)];
      expect(sumBy(KINDS, (kind) => spentOn(parts, kind).ms)).toBe(timeMs);
      expect(sumBy(KINDS, (kind) => spentOn(parts, kind).clicks)).toBe(clicks);
      const { moves, counts } = reviewGame(game);
      expect(parts.guess.clicks).toBe(moves.length - counts.safe);
    }
  });
});
