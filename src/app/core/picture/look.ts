// What one cell looks like: its paper, its rim, and the shape that is drawn on it.
import { mean, range } from 'es-toolkit';
import { SIDE } from './patch';
import { Shape, shapeOf } from './shape';
import { distance } from './pixels';
import { isDigit } from './models';

export interface Look {
  /** Red, green and blue. */
  readonly paper: readonly number[];
  /** How much lighter the top and left are than the paper, and the bottom and right. */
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
/** Mostly paper in any skin: inside the bevel, and around the digit. */
const MARGIN = SAMPLES.filter((sample) => DEPTHS[sample] >= 4 && DEPTHS[sample] <= 6);
const OUTER_MARGIN = SAMPLES.filter((sample) => DEPTHS[sample] === 2);
const MIDDLE = SAMPLES.filter((sample) => DEPTHS[sample] >= 7);
const RIM_DEPTH = 4;
/** A bevel or a line may reach this deep. */
const BEVEL_DEPTH = 6;
const FAINTEST_INK = 9;
/** Under this contrast, a mark may be only a sheen or noise. */
export const CLEAR_INK = 28;

export function lookOf(patch: Float32Array): Look {
  const paper = paperOf(patch);
  const ink = inkOn(patch, paper);
  const contrast = Float32Array.from(MIDDLE, (sample) => ink[sample]).sort()[
    Math.floor(MIDDLE.length * 0.96)
  ];
  const look = { paper, rim: rimOf(patch, paper), contrast };
  if (contrast < FAINTEST_INK || sharpestIn(ink) < contrast * 0.2) return look;
  const drawn = drawnOn(ink, contrast);
  const shape = shapeOf(drawn, SIDE);
  if (!shape || (contrast < CLEAR_INK && !isDigit(shape))) return look;
  const darkest = SAMPLES.filter((sample) => drawn[sample] > 0.7);
  const colour = [0, 1, 2].map((channel) =>
    mean(darkest.map((sample) => patch[3 * sample + channel])),
  );
  return { ...look, mark: { ink: colour, shape } };
}

/** A very large digit fills the margin, and then the paper is further out. */
function paperOf(patch: Float32Array): number[] {
  const [inner, outer] = [MARGIN, OUTER_MARGIN].map((ring) =>
    [0, 1, 2].map((channel) => middleOf(ring, (sample) => patch[3 * sample + channel])),
  );
  if (distance(inner, outer) < 60) return inner;
  const shareOf = (samples: readonly number[]): number =>
    mean(
      samples.map((sample) =>
        Number(outer.every((value, channel) => Math.abs(value - patch[3 * sample + channel]) < 25)),
      ),
    );
  return shareOf(OUTER_MARGIN) > 0.6 && shareOf(MARGIN) > 0.15 && shareOf(MIDDLE) > 0.15
    ? outer
    : inner;
}

function middleOf(samples: readonly number[], valueOf: (sample: number) => number): number {
  const values = new Float32Array(samples.length);
  for (let at = 0; at < samples.length; at++) values[at] = valueOf(samples[at]);
  return values.sort()[samples.length >> 1];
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
      sums[0] += lightAt(depth, along) + lightAt(along, depth);
      sums[1] += lightAt(SIDE - 1 - depth, along) + lightAt(along, SIDE - 1 - depth);
    }
  }
  return sums.map((sum) => sum / (RIM_DEPTH * SIDE) - lightOf(paper[0], paper[1], paper[2]));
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
    const inset = line < BEVEL_DEPTH || line >= SIDE - BEVEL_DEPTH ? BEVEL_DEPTH - 1 : 3;
    for (let along = inset; along < SIDE - inset; along++) {
      rows[line] = Math.min(rows[line], ink[line * SIDE + along]);
      if (inset > 3) cols[line] = Math.min(cols[line], ink[along * SIDE + line]);
    }
    if (inset === 3) cols[line] = 0;
  }
  return ink.map((value, sample) =>
    DEPTHS[sample] < 2
      ? 0
      : Math.max(0, value - Math.max(rows[Math.floor(sample / SIDE)], cols[sample % SIDE])),
  );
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
