import { LEVELS } from '../../core/engine/levels';
import { Scrolled, cellBox, needsOverview, partInView, placeOverview } from './overview-place';

const HUGE = { rows: 100, cols: 100 };

/** A board scrolled by x and y in a window of 800 × 600. */
const scrolled = (width: number, height: number, x = 0, y = 0): Scrolled => ({
  board: { x: -x, y: -y, width, height },
  window: { x: 0, y: 0, width: 800, height: 600 },
  isAtEnd: x >= width - 800 && y >= height - 600,
});

describe('the overview', () => {
  it.each([
    [HUGE, 1400, 1400, true],
    [{ rows: 5, cols: 100 }, 3200, 160, true],
    [{ rows: 40, cols: 60 }, 900, 600, false],
    [LEVELS.expert, 1920, 1024, false],
    [LEVELS.expert, 2880, 1536, true],
  ])('for %j at %i × %i px is needed: %s', (size, width, height, isNeeded) => {
    expect(needsOverview(size, scrolled(width, height))).toBe(isNeeded);
  });

  it('frames the part in view, and no room around the board', () => {
    expect(partInView(scrolled(1600, 2400, 400, 1200))).toEqual({
      x: 0.25,
      y: 0.5,
      width: 0.5,
      height: 0.25,
    });
    expect(partInView(scrolled(1600, 300, -400))).toEqual({ x: 0, y: 0, width: 0.25, height: 1 });
  });

  it('has the board’s shape, but is never too thin to press', () => {
    expect(placeOverview(scrolled(2400, 1200), [])).toEqual({
      x: 684,
      y: 540,
      width: 112,
      height: 56,
    });
    expect(placeOverview(scrolled(3200, 160), [])).toMatchObject({ width: 112, height: 24 });
  });

  it('leaves the last corner for one whose cells can be scrolled clear', () => {
    expect(placeOverview(scrolled(2400, 2400, 1600, 1800), [])).toMatchObject({ x: 684, y: 4 });
    expect(placeOverview(scrolled(2400, 600, 1600), [])).toMatchObject({ x: 4, y: 568 });
  });

  it('keeps clear of a cell that is wanted', () => {
    const view = scrolled(2400, 2400);
    expect(placeOverview(view, [cellBox(HUGE, view, [30, 23])])).toMatchObject({ x: 684, y: 4 });
    expect(placeOverview(view, [cellBox(HUGE, view, [20, 23])])).toMatchObject({ x: 684, y: 484 });
  });
});
