import { LEVELS } from '../core/engine/levels';
import { fittedCellSize, zoomedCellSize } from './cell-size';

describe('cell size', () => {
  it.each([
    ['beginner', 1920, 900, 0, 'mouse', 52],
    ['expert', 1006, 900, 0, 'mouse', 33],
    ['expert', 1920, 596, 100, 'mouse', 30],
    ['expert', 1920, 416, 100, 'mouse', 24],
    ['expert', 320, 200, 0, 'mouse', 14],
    ['beginner', 360, 500, 0, 'touch', 38],
    ['expert', 360, 500, 0, 'touch', 32],
    ['expert', 360, 500, 0, 'viewing', 11],
    ['beginner', 1920, 900, 0, 'viewing', 48],
  ] as const)('fits %s in %i × %i, sparing %i, for %s, at %i px', (...row) => {
    const [level, width, height, spare, use, pixels] = row;
    expect(fittedCellSize(LEVELS[level], { width, height, spare }, use)).toBe(pixels);
  });

  it('zooms within limits', () => {
    expect([0.1, 1.5, 10].map((scale) => zoomedCellSize(32, scale))).toEqual([12, 48, 96]);
  });
});
