import { BOARD_F, gameOf, mark, open } from '../../../testing/boards';
import { apply } from './apply';
import { firstPosition } from './game';
import { createTimeline } from './timeline';

const GAME = gameOf(BOARD_F, open(2, 2), mark(4, 0), open(4, 1));

describe('createTimeline', () => {
  it('seeks to the position after any number of moves, in any order', () => {
    const marks = Array.from({ length: 70 }, (_, index) => mark(4, index % 3));
    const game = gameOf(BOARD_F, mark(0, 0), open(2, 2), ...marks);
    const played = [firstPosition(game)];
    for (const move of game.moves) played.push(apply(played.at(-1)!, move));
    const timeline = createTimeline(game, []);
    const counts = [...played.keys()].reverse();
    expect(counts.map((count) => timeline.positionAfter(count)).reverse()).toEqual(played);
    expect(timeline.positionAfter(-1)).toEqual(played[0]);
    expect(timeline.positionAfter(999)).toEqual(played.at(-1));
  });

  it('counts the moves made by a time', () => {
    const { duration, movesBy } = createTimeline(GAME, []);
    expect(duration).toBe(2000);
    expect([-1, 0, 999, 1000, 5000].map(movesBy)).toEqual([0, 1, 1, 2, 3]);
  });

  it.each([
    ['along the path', [0, 40, 40, 1000, 0, 70, 2000, 20, 70], 250, { x: 30, y: 47.5 }],
    ['at rest after the end', [0, 40, 40, 1000, 0, 70, 2000, 20, 70], 9000, { x: 20, y: 70 }],
    ['between cells with no path', [], 1500, { x: 16, y: 72 }],
    ['on the first cell before the start', [], -5, { x: 40, y: 40 }],
    ['where the keys took over from the mouse', [0, 33, 33], 1000, { x: 8, y: 72 }],
    ['where the mouse rests on the clicked cell', [0, 33, 33, 500, 1, 65], 1000, { x: 1, y: 65 }],
  ])('points the pointer %s', (_, path, at, point) => {
    expect(createTimeline(GAME, path).pointerAt(at)).toEqual(point);
  });

  it('has no pointer for a bare board', () => {
    const timeline = createTimeline(gameOf(BOARD_F), []);
    expect([timeline.pointerAt(0), timeline.trailAt(0)]).toEqual([undefined, []]);
  });

  it('trails the pointer', () => {
    expect(createTimeline(GAME, []).trailAt(1500, 1000)).toEqual([
      { x: 24, y: 56 },
      { x: 8, y: 72 },
      { x: 16, y: 72 },
    ]);
  });

  it('thins a dense trail', () => {
    const path = Array.from({ length: 2000 }, (_, at) => [at, at, 0]).flat();
    expect(createTimeline(GAME, path).trailAt(1500).length).toBeLessThan(260);
  });
});
