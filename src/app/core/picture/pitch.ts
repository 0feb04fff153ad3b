// A board's edges repeat at the size of its cells, the pitch, both across and down.
import { maxBy, range } from 'es-toolkit';
import { BothEdges, Edges } from './edges';
import { Area } from './pixels';

const PITCH = { min: 9, max: 240 };
const STRIP = 96;
const CANDIDATES = 6;
/** The side of the area that a search begins in, in cells. */
const SEED_CELLS = 6;

/** The likeliest pitches, to the nearest pixel or better. */
export function likelyPitches(edges: BothEdges): number[] {
  const { width, height } = edges[0].pixels;
  const longest = Math.min(PITCH.max, Math.floor(Math.min(width, height) / 4));
  const [across, down] = edges.map((each) => repetitionOf(each, longest + 2));
  // A pitch between two whole numbers shares its peak between them.
  const scoreOf = (lag: number): number =>
    Math.sqrt(Math.max(0, peakAt(across, lag)) * Math.max(0, peakAt(down, lag)));
  const scores = range(longest + 2).map((lag) => (lag < 2 ? 0 : scoreOf(lag)));
  const peaks = range(PITCH.min, Math.max(PITCH.min, longest + 1)).filter(
    (lag) => scores[lag] > scores[lag - 1] && scores[lag] >= scores[lag + 1],
  );
  // Each multiple of a pitch repeats too, and must not crowd the pitch itself out.
  const weightOf = (lag: number): number => scores[lag] / lag ** 0.25;
  return peaks.sort((a, b) => weightOf(b) - weightOf(a)).slice(0, CANDIDATES);
}

const peakAt = (sums: Float64Array, lag: number): number =>
  sums[lag] + (sums[lag - 1] + sums[lag + 1]) / 2;

/** Strip by strip, so that a small board isn't drowned by the rest of a screen. */
function repetitionOf(edges: Edges, lags: number): Float64Array {
  const sums = new Float64Array(lags + 1);
  const { width: right, height: bottom } = edges.pixels;
  for (let near = 0; near < edges.breadth; near += STRIP) {
    const strip =
      edges.axis === 'x'
        ? { left: 0, right, top: near, bottom: near + STRIP }
        : { top: 0, bottom, left: near, right: near + STRIP };
    const profile = sharpened(edges.profile(strip, 32), 8);
    for (let lag = 1; lag <= lags; lag++) sums[lag] += overlap(profile, lag);
  }
  return sums;
}

/** Less the mean of its surroundings, so that a busy stretch doesn't pass for repetition. */
function sharpened(profile: Float32Array, reach: number): Float32Array {
  const sums = new Float64Array(profile.length + 1);
  profile.forEach((value, at) => (sums[at + 1] = sums[at] + value));
  return profile.map((value, at) => {
    const [from, to] = [Math.max(0, at - reach), Math.min(profile.length, at + reach + 1)];
    return value - (sums[to] - sums[from]) / (to - from);
  });
}

function overlap(profile: Float32Array, lag: number): number {
  let sum = 0;
  for (let at = lag; at < profile.length; at++) sum += profile[at] * profile[at - lag];
  return sum;
}

/** The few cells' worth of the picture that repeat most clearly at this pitch. */
export function seedArea(edges: BothEdges, pitch: number): Area {
  const { width, height } = edges[0].pixels;
  const side = SEED_CELLS * pitch;
  const startsOf = (length: number): number[] => {
    const steps = Math.max(1, Math.ceil((length - side) / (side * 0.7)));
    return range(steps + 1).map((step) => Math.max(0, (step * (length - side)) / steps));
  };
  const areas = startsOf(height).flatMap((top) =>
    startsOf(width).map((left) => ({ left, top, right: left + side, bottom: top + side })),
  );
  const clarity = (area: Area): number =>
    Math.min(
      ...edges.map((each) => {
        const profile = sharpened(each.profile(area, 14), pitch >> 1);
        return (
          overlap(profile, pitch) +
          Math.max(overlap(profile, pitch - 1), overlap(profile, pitch + 1))
        );
      }),
    );
  return maxBy(areas, clarity) ?? areas[0];
}
