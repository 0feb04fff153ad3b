// What one cell looks like: its paper, its rim, and the shape that is drawn on it.
import { mean, range } from 'es-toolkit';
import { SIDE } from './patch';
import { Shape, shapeOf } from './shape';
import { isDigit } from './models';

export interface Look {
  /** Red, green and blue. */
  readonly paper: readonly number[];
  /** How much lighter than the paper the left and right are. A digit may touch the other sides. */
  readonly rim: readonly number[];
  /** How far the ink is from the paper, up to 255. */
  readonly contrast: number;
  /** Absent on a blank cell. */
  readonly mark?: { readonly ink: readonly number[]; readonly shape: Shape };
}

const SAMPLES = range(SIDE * SIDE);
const depthOf = (sample: number): number => {
  const [x, y] = [sample % SIDE, Math.floor(sample / SIDE)];
  return Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
};
const DEPTHS = Uint8Array.from(SAMPLES, depthOf);
/** Mostly paper in any skin, with the outer rings twice for a large digit's sake.
 * A bevel's light and dark sides cancel out in its median. */
const MARGIN = [2, 2, 3, 3, 4, 5, 6].flatMap((depth) =>
  SAMPLES.filter((sample) => DEPTHS[sample] === depth),
);
const MIDDLE = SAMPLES.filter((sample) => DEPTHS[sample] >= 7);
const RIM_DEPTH = 4;
/** A bevel or a line may reach this deep. */
const BEVEL_DEPTH = 6;
const FAINTEST_INK = 13;
/** Under this contrast, a mark may be only a sheen or noise. */
export const CLEAR_INK = 45;

export function lookOf(patch: Float32Array): Look {
  const paper = [0, 1, 2].map((channel) => paperOf(patch, channel));
  const ink = inkOn(patch, paper);
  const contrast = new Float32Array(MIDDLE.map((sample) => ink[sample])).sort()[
    Math.floor(MIDDLE.length * 0.96)
  ];
  const look = { paper, rim: rimOf(patch, paper), contrast };
  if (contrast < FAINTEST_INK || sharpestIn(ink) < Math.min(contrast * 0.2, FAINTEST_INK))
    return look;
  let drawn = drawnOn(ink, contrast);
  let shape = shapeOf(drawn, SIDE);
  // Only a part of a mark in two colours may stand out that much.
  shape ??= shapeOf((drawn = drawnOn(ink, contrast / 2)), SIDE);
  if (!shape || (contrast < CLEAR_INK && !isDigit(shape))) return look;
  const darkest = SAMPLES.filter((sample) => drawn[sample] > 0.7);
  const colour = [0, 1, 2].map((channel) =>
    mean(darkest.map((sample) => patch[3 * sample + channel])),
  );
  return { ...look, mark: { ink: colour, shape } };
}

/** One channel's median over the margin. Counting finds it several times faster than sorting. */
function paperOf(patch: Float32Array, channel: number): number {
  const counts = new Uint16Array(256);
  for (const sample of MARGIN) counts[Math.round(patch[3 * sample + channel])]++;
  let value = 0;
  for (let seen = counts[0]; seen <= MARGIN.length / 2; seen += counts[value]) value++;
  return value;
}

const lightOf = (red: number, green: number, blue: number): number =>
  0.3 * red + 0.55 * green + 0.15 * blue;

function rimOf(patch: Float32Array, paper: readonly number[]): number[] {
  const sums = [0, 0];
  const lightAt = (x: number, y: number): number => {
    const at = 3 * (y * SIDE + x);
    return lightOf(patch[at], patch[at + 1], patch[at + 2]);
  };
  for (let depth = 0; depth < RIM_DEPTH; depth++) {
    for (let along = SIDE / 4; along < (3 * SIDE) / 4; along++) {
      sums[0] += lightAt(depth, along);
      sums[1] += lightAt(SIDE - 1 - depth, along);
    }
  }
  return sums.map((sum) => (2 * sum) / (RIM_DEPTH * SIDE) - lightOf(paper[0], paper[1], paper[2]));
}

/** How far each sample is from the paper, without the lines that run the cell's whole length. */
function inkOn(patch: Float32Array, paper: readonly number[]): Float32Array {
  const ink = new Float32Array(SIDE * SIDE);
  for (let sample = 0; sample < ink.length; sample++) {
    const red = patch[3 * sample] - paper[0];
    const green = patch[3 * sample + 1] - paper[1];
    const blue = patch[3 * sample + 2] - paper[2];
    // JPEG smears colour, and keeps light and dark sharp.
    const light = lightOf(red, green, blue);
    ink[sample] = Math.sqrt(light * light * 0.75 + (red * red + green * green + blue * blue) / 12);
  }
  const [rows, cols] = [new Float32Array(SIDE).fill(255), new Float32Array(SIDE).fill(255)];
  for (let line = 0; line < SIDE; line++) {
    for (let along = 2; along < SIDE - 2; along++) {
      rows[line] = Math.min(rows[line], ink[line * SIDE + along]);
      cols[line] = Math.min(cols[line], ink[along * SIDE + line]);
    }
    // A tall 1 runs nearly the whole length too.
    const isMiddle = line >= BEVEL_DEPTH && line < SIDE - BEVEL_DEPTH;
    if (isMiddle) cols[line] = Math.min(cols[line], ink[line], ink[(SIDE - 1) * SIDE + line]);
  }
  for (let sample = 0; sample < ink.length; sample++) {
    const line = Math.max(rows[Math.floor(sample / SIDE)], cols[sample % SIDE]);
    ink[sample] = DEPTHS[sample] < 2 ? 0 : Math.max(0, ink[sample] - line);
  }
  return ink;
}

/** A sheen changes slowly, and a digit at once. */
function sharpestIn(ink: Float32Array): number {
  let sharpest = 0;
  for (const sample of MIDDLE) {
    sharpest = Math.max(
      sharpest,
      Math.abs(ink[sample + 1] - ink[sample]),
      Math.abs(ink[sample + SIDE] - ink[sample]),
    );
  }
  return sharpest;
}

/** The ink that is joined to the cell's middle, from 0 to 1. */
function drawnOn(ink: Float32Array, contrast: number): Float32Array {
  const drawn = new Float32Array(ink.length);
  const isInked = (sample: number): boolean => ink[sample] > contrast * 0.45;
  const reached = new Set(MIDDLE.filter(isInked));
  for (const sample of reached) {
    for (const near of [sample, sample - 1, sample + 1, sample - SIDE, sample + SIDE]) {
      drawn[near] = Math.min(1, Math.max(0, (ink[near] / contrast - 0.2) / 0.6));
      if (isInked(near)) reached.add(near);
    }
  }
  return drawn;
}
