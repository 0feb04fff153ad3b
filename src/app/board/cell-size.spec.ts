import { LEVELS } from '../core/engine/levels';
import { fittedCellSize, pixelArtCell, zoomedCellSize } from './cell-size';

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

  it.each([
    [52, 1, 48, 16],
    [31, 1, 24, 24],
    [23, 1, 16, 16],
    [28, 1.25, 25.6, 16],
    [38, 2, 36, 24],
    [38, 3, 37.334, 16],
    [11, 1, 11, undefined],
  ])('draws pixel art within %d px at %d× as %d px', (size, ratio, cell, tile) => {
    expect(pixelArtCell(size, ratio)).toEqual({ cell, tile });
  });

  it('zooms within limits', () => {
    expect([0.1, 1.5, 10].map((scale) => zoomedCellSize(32, scale))).toEqual([12, 48, 96]);
  });
});
