import * as fc from 'fast-check';
import { check } from '../../../testing/seeded';
import { ticksFor } from './chart-scale';

describe('ticksFor', () => {
  it.each([
    [81.4, 128, [80, 100, 120, 140]],
    [1.38, 1.62, [1.3, 1.4, 1.5, 1.6, 1.7]],
    [0, 0, [0, 0.01, 0.02, 0.03]],
    [50, 50, [50, 52, 54, 56]],
  ])('scales %p to %p', (min, max, ticks) => expect(ticksFor(min, max)).toEqual(ticks));

  it('covers any range with two to five ticks', () => {
    check(
      fc.property(fc.nat(), fc.nat(), (lowMs, spanMs) => {
        const [min, max] = [lowMs / 1000, (lowMs + spanMs) / 1000];
        const ticks = ticksFor(min, max);
        expect(ticks[0]).toBeLessThanOrEqual(min);
        expect(ticks.at(-1)).toBeGreaterThanOrEqual(max);
        expect([2, 3, 4, 5]).toContain(new Set(ticks).size);
      }),
    );
  });
});
