// Fits evenly spaced lines to an area's edges, to a fraction of a pixel.
import { maxBy, range, sum, sumBy } from 'es-toolkit';
import { BothEdges, Edges } from './edges';
import { Area } from './pixels';

/** The borders between cells along one axis lie at `offset + pitch * n`. */
export interface Lines {
  readonly pitch: number;
  readonly offset: number;
}

export type Lattice = readonly [x: Lines, y: Lines];

const MAX_HARMONICS = 7;
/** A border's own edges, such as a gap's two sides, lie within this share of a cell from it. */
const BORDER_REACH = 0.24;

/** `rough` is one pitch for square cells, or one for each axis. `slack` is how far off it may be. */
export function fitLattice(
  edges: BothEdges,
  area: Area,
  rough: readonly number[],
  slack: number,
): Lattice {
  const profiles = edges.map((each) => each.profile(area));
  const [x, y = x] = rough.map((pitch, axis) =>
    fitPitch(rough.length > 1 ? [profiles[axis]] : profiles, pitch, slack),
  );
  return [
    { pitch: x, offset: fitOffset(edges[0], area, x, y) },
    { pitch: y, offset: fitOffset(edges[1], area, y, x) },
  ];
}

function fitPitch(profiles: readonly Float32Array[], rough: number, slack: number): number {
  const harmonics = range(1, 1 + Math.min(MAX_HARMONICS, Math.floor(rough / 2.6)));
  const strength = (pitch: number): number =>
    sumBy(harmonics, (n) => sumBy(profiles, (profile) => power(profile, pitch / n)));
  let best = rough;
  for (const reach of [slack, slack / 6]) {
    const tried = range(-6, 7).map((step) => best + (step * reach) / 6);
    best = maxBy(tried, strength) ?? best;
  }
  return best;
}

/** The strength of one wavelength in a profile, by Goertzel's method. */
function power(profile: Float32Array, wavelength: number): number {
  const turn = 2 * Math.cos((2 * Math.PI) / wavelength);
  let last = 0;
  let before = 0;
  for (let at = 0; at < profile.length; at++) {
    const next = profile[at] + turn * last - before;
    before = last;
    last = next;
  }
  return last * last + before * before - turn * last * before;
}

/** Lays every cell of the area on one. A border runs that cell's whole length, and a digit doesn't. */
function fitOffset(edges: Edges, area: Area, pitch: number, otherPitch: number): number {
  const [from, to, near, far] = edges.spansOf(area);
  const [bins, bands] = [Math.min(32, Math.floor(pitch)), 10];
  const [sums, counts] = [new Float32Array(bins * bands), new Float32Array(bins * bands)];
  const binOf = Uint8Array.from(range(from, to), (along) => ((along / pitch) % 1) * bins);
  const step = Math.max(1, otherPitch / 11, (far - near) / 200);
  for (let across = near; across < far; across += step) {
    const line = Math.floor(across);
    const band = Math.floor(((line / otherPitch) % 1) * bands);
    for (let along = from; along < to; along++) {
      const slot = binOf[along - from] * bands + band;
      sums[slot] += edges.at(along, line);
      counts[slot]++;
    }
  }
  const lines = range(bins).map((bin) => {
    const slots = range(bin * bands, (bin + 1) * bands).filter((slot) => counts[slot]);
    const means = slots.map((slot) => sums[slot] / counts[slot]).sort((a, b) => a - b);
    return (means[Math.floor(means.length * 0.3)] ?? 0) ** 2;
  });
  const shifts = range(-Math.round(bins * BORDER_REACH), Math.round(bins * BORDER_REACH) + 1);
  const around = (bin: number): number[] =>
    shifts.map((shift) => lines[(bin + shift + bins) % bins]);
  const centring = (bin: number): number =>
    sum(around(bin).map((line, at) => line * (1 - (shifts[at] / shifts.length) ** 2 * 3)));
  const best = maxBy(range(bins), centring) ?? 0;
  const middle = sum(around(best).map((line, at) => line * shifts[at])) / (sum(around(best)) || 1);
  // A bin's pixels lie at its middle, unless each bin is just one whole pixel.
  const inBin = Math.abs(pitch - bins) * ((to - from) / pitch) < 0.5 ? 0.25 : 0.5;
  return (((best + middle + inBin) / bins + 1) % 1) * pitch;
}
