import * as fc from 'fast-check';
import { DrawnMove, chord, gameOf, mark, open } from '../../../../testing/boards';
import { luckyGame } from '../../../../testing/review-games';
import { check } from '../../../../testing/seeded';
import { apply } from '../../engine/apply';
import { Game, firstPosition, lastPosition } from '../../engine/game';
import { LEVELS } from '../../engine/levels';
import { CellMove } from '../../engine/move';
import { Position, isFinished } from '../../engine/position';
import { seededRandom } from '../../engine/random';
import { statisticsOf } from '../../engine/statistics/statistics';
import { ChordSet } from './chord-set';
import { clickModel } from './click-model';
import { fewestClicks, withMines } from './fewest-clicks';
import { playChords } from './play-chords';
import { projectClicks } from './projection';
import { risesOf } from './rises';
import { descend } from './search';
import { clicksOf, wastedClicks } from './waste';

/** Eight lone numbers: open a side, flag, chord, chord the next side and chord the one after. */
const RING = ['...', '.*.', '...'];
const KINDS = ['open', 'mark', 'chord'] as const;

/** Boards with a safe first cell, and clicks anywhere, up to the one that would end the game. */
function games(rows: number, cols: number, minePercent = 20): fc.Arbitrary<Game> {
  const click = fc.tuple(fc.constantFrom(open, mark, chord), fc.nat(rows - 1), fc.nat(cols - 1));
  return fc.tuple(fc.nat(), fc.array(click)).map(([seed, clicks]) => {
    const random = seededRandom(String(seed));
    const cellOf = (row: number, col: number) =>
      row + col && random(100) < minePercent ? '*' : '.';
    const drawing = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => cellOf(row, col)).join(''),
    );
    const moves: DrawnMove[] = [];
    for (const [kind, row, col] of clicks) {
      const move = kind(row, col);
      if (!isFinished(lastPosition(gameOf(drawing, ...moves, move)))) moves.push(move);
    }
    return gameOf(drawing, ...moves);
  });
}

/** Tries every sequence of clicks through the engine, shortest first. */
function trueFewest(start: Position): number {
  const moves = KINDS.flatMap((kind) => [...start.cells.keys()].map((cell) => ({ kind, cell })));
  const seen = new Set<string>();
  for (let clicks = 0, positions = [start]; ; clicks++) {
    if (positions.some(({ status }) => status === 'won')) return clicks;
    positions = positions
      .flatMap((position) => moves.map((move) => apply(position, move)))
      .filter(({ status, outcome }) => status !== 'lost' && outcome.kind !== 'refused')
      .filter(({ cells }) => !seen.has(cells.join()) && seen.add(cells.join()));
  }
}

const statusAfter = (start: Position, moves: readonly CellMove[]) =>
  moves.reduce(apply, start).status;

describe('fewestClicks', () => {
  it.each([
    [['...', '...'], 1],
    [['.*.'], 2],
    [RING, 5],
  ])('proves that %j takes %i', (drawing, clicks) => {
    expect(fewestClicks({ game: gameOf(drawing) })).toMatchObject({ clicks, isProven: true });
  });

  it('matches a search of every click, from positions with wrong flags and question marks', () => {
    check(
      fc.property(games(2, 4), (game) => {
        const { clicks, moves, isProven } = fewestClicks({ game, from: game.moves.length });
        const start = lastPosition(game);
        expect([clicks, isProven]).toEqual([trueFewest(start), true]);
        expect(statusAfter(start, moves)).toBe('won');
      }),
      40,
    );
  });

  it.each([5, 20])('prices chords as the engine plays them, with %i%% mines', (percent) => {
    check(
      fc.property(games(12, 16, percent), fc.array(fc.nat(), { size: 'large' }), (game, picks) => {
        const start = withMines(lastPosition(game));
        const set = new ChordSet(clickModel(start));
        for (const pick of picks) set.toggle(pick % set.model.cells.length);
        expect(set.clicks).toBe(new ChordSet(set.model, set.cells()).clicks);
        descend(set);
        const moves = playChords(start, set.cells());
        expect([moves.length, statusAfter(start, moves)]).toEqual([set.clicks, 'won']);
      }),
      40,
    );
  });

  it('improves on its first answer, the same way each time, and claims no proof', () => {
    const game = luckyGame(LEVELS.intermediate, 'clicks', 5);
    const [quick, full] = [fewestClicks({ game, effort: 'quick' }), fewestClicks({ game })];
    expect(full.clicks).toBeLessThanOrEqual(quick.clicks);
    expect(quick.clicks).toBeLessThan(statisticsOf(game).bbbv);
    expect([full.isProven, statusAfter(firstPosition(game), full.moves)]).toEqual([false, 'won']);
    expect(fewestClicks({ game, effort: 'quick' })).toEqual(quick);
  });

  it('is never longer than the player’s own win', () => {
    const board = luckyGame(LEVELS.expert, 'clicks', 5);
    const { moves, clicks } = fewestClicks({ game: board });
    const game = { ...board, moves: moves.map((move) => ({ ...move, at: 0 })) };
    expect(fewestClicks({ game, effort: 'quick' }).clicks).toBeLessThanOrEqual(clicks);
  });
});

describe('a game’s clicks', () => {
  const game = gameOf(
    RING,
    open(0, 1),
    chord(0, 1), // Before its flag.
    open(0, 1),
    mark(1, 1),
    chord(0, 1),
    open(2, 0),
    chord(1, 0), // A chord on the other side would have won.
    open(2, 2),
  );

  it('are wasted by kind', () => {
    expect(wastedClicks(game)).toEqual([
      { index: 1, cell: 1, waste: 'chord' },
      { index: 2, cell: 1, waste: 'open' },
    ]);
    const flagged = gameOf(RING, open(0, 0), mark(1, 1), mark(2, 2), mark(2, 2));
    expect(wastedClicks(flagged).map(({ waste }) => waste)).toEqual([
      'unused-flag',
      'mark',
      'mark',
    ]);
  });

  it('leave out the right press that begins a chord', () => {
    const second: DrawnMove = () => ({ kind: 'chord', cell: 1, afterMark: true });
    const both = gameOf(RING, open(0, 1), mark(1, 1), mark(0, 1), second);
    expect(clicksOf(both).map(({ index }) => index)).toEqual([0, 1, 3]);
  });

  it('raise the projected total where they bring the end no nearer', () => {
    const projection = projectClicks(game, []);
    expect(projection.map(({ total }) => total)).toEqual([5, 5, 6, 7, 7, 7, 7, 8, 8]);
    expect(risesOf(projection)).toEqual([
      { index: 1, from: 5, to: 7 },
      { index: 6, from: 7, to: 8 },
    ]);
  });

  it('are projected up to the one that loses', () => {
    const lost = gameOf(RING, open(0, 1), open(1, 1));
    expect(projectClicks(lost, []).map(({ index }) => index)).toEqual([0, 1]);
  });

  it('agree with the statistics, and their projected total never falls', () => {
    check(
      fc.property(games(8, 8), (played) => {
        const { clicks, effectiveClicks } = statisticsOf(played);
        const wasted = wastedClicks(played).filter(({ waste }) => waste !== 'unused-flag');
        expect([clicksOf(played).length, wasted.length]).toEqual([
          clicks,
          clicks - effectiveClicks,
        ]);
        const totals = projectClicks(played, []).map(({ total }) => total);
        expect(totals).toEqual([...totals].sort((a, b) => a - b));
      }),
      40,
    );
  });
});
