/**
 * Layout counts reach 2^10000, so they are kept as doubles in proportion only, by two devices.
 *
 * The tilt: every mine multiplies a layout's weight by the same factor. All whole layouts have the
 * same number of mines, so no probability changes, but a good tilt makes the partial layouts that
 * matter the heaviest ones.
 *
 * The floor: after rescaling, a weight that is not zero is at least `FLOOR`, and the product of two
 * cannot underflow. So a weight of zero always means "no layout", and certainty is exact.
 */
import { clamp, sum } from 'es-toolkit';
import { Box } from './frontier';
import { Random } from '../../engine/random';

export const FLOOR = 1e-130;

type Weights = number[] | Float64Array;

/** The tilt under which cells that touch no clue would hold this share of mines. */
export function tiltFor(mines: number, cells: number): number {
  return (mines + 1) / (cells - mines + 1);
}

/** For each mine count, the weight of all ways to place that many in a box. */
export type BoxWeights = (box: Box) => readonly number[];

export function waysToFill(size: number, tilt: number): number[] {
  const ways = [1];
  for (let mines = 1; mines <= size; mines++) {
    ways.push((ways[mines - 1] * tilt * (size - mines + 1)) / mines);
  }
  return ways;
}

export function evenlyTilted(tilt: number): BoxWeights {
  const bySize: number[][] = [];
  return ({ cells }) => (bySize[cells.length] ??= waysToFill(cells.length, tilt));
}

/** Divides a stretch of weights by its largest, which it returns. */
export function rescale(weights: Weights, from = 0, to = weights.length): number {
  let largest = 0;
  for (let index = from; index < to; index++) {
    if (weights[index] > largest) largest = weights[index];
  }
  const factor = 1 / largest;
  for (let index = from; index < to; index++) {
    if (weights[index] === 0) continue;
    const scaled = weights[index] * factor;
    weights[index] = scaled < FLOOR ? FLOOR : scaled;
  }
  return largest;
}

/** A mine's share of the weight. It is 0 or 1 only if the other side has no weight at all. */
export function mineShare(mineWeight: number, safeWeight: number): number {
  if (mineWeight === 0) return 0;
  if (safeWeight === 0) return 1;
  const share = mineWeight / (mineWeight + safeWeight);
  return clamp(share, FLOOR, 1 - Number.EPSILON);
}

export const zeros = (length: number): number[] => new Array<number>(length).fill(0);

const GRAIN = 2 ** 32;

/** Picks an index, as often as its share of the weights. It never picks a zero. */
export function pickByWeight(weights: readonly number[], random: Random): number {
  let left = (sum(weights) * random(GRAIN)) / GRAIN;
  const picked = weights.findIndex((weight) => (left -= weight) < 0);
  return picked < 0 ? weights.findLastIndex((weight) => weight > 0) : picked;
}
