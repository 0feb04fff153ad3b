import { nice, ticks } from 'd3-array';

const GAPS = 3;

/** Returns round values, evenly spaced and lowest first, from at most `min` to at least `max`. */
export function ticksFor(min: number, max: number): number[] {
  // Values that are all alike still get a scale to stand on.
  const top = Math.max(max, min + max / 10, min + 0.03);
  return ticks(...nice(min, top, GAPS), GAPS);
}
