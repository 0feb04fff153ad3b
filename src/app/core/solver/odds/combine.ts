/**
 * Ties the components together by the mine total. Whatever they don't hold lies among the free
 * cells, in a binomial number of ways. Multiplying the components' polynomials from the left, and
 * carrying that binomial back from the right, gives each one the weight of all the others.
 */
import { clamp } from 'es-toolkit';
import { Counts } from './tally';
import { FLOOR, mineShare, pickByWeight, rescale, zeros } from './weights';
import { Random } from '../../engine/random';

export interface Combined {
  /** For each component and each of its mine counts, the weight of the rest of the board. */
  readonly outside: readonly number[][];
  /** The mine probability of a free cell. */
  readonly freeShare: number;
  /** The natural logarithm of the number of layouts. */
  readonly logLayouts: number;
  /** False if the tilt is so far off that the floor may have distorted the weights. */
  readonly isPrecise: boolean;
}

const LEAST_PRECISE_TOTAL = 1e-30;

/** Returns undefined when no choice of counts adds up to `mines`. */
export function combine(
  parts: readonly Counts[],
  free: number,
  mines: number,
  tilt: number,
): Combined | undefined {
  const { products, spare, logScale } = multiplyParts(parts, mines);
  let logLayouts = logScale - mines * Math.log(tilt);
  const all = products[parts.length];
  const binomial = freeWeights(free, spare, all.length, tilt);
  let mineWeight = 0;
  let safeWeight = 0;
  let total = 0;
  for (let extra = 0; extra < all.length; extra++) {
    const weight = all[extra] * binomial.weights[extra];
    total += weight;
    mineWeight += weight * (spare - extra);
    safeWeight += weight * (free - spare + extra);
  }
  if (total === 0) return undefined;
  logLayouts += binomial.logScale + Math.log(total);

  const outside = new Array<number[]>(parts.length);
  let later = binomial.weights;
  for (let index = parts.length - 1; index >= 0; index--) {
    outside[index] = slide(products[index], later);
    later = slide(parts[index].weights, later);
  }
  const freeShare = mineShare(mineWeight, safeWeight);
  return { outside, freeShare, logLayouts, isPrecise: total > LEAST_PRECISE_TOTAL };
}

/** Picks how many mines above its fewest each part holds, as often as layouts have it so. */
export function drawCounts(
  parts: readonly Counts[],
  free: number,
  mines: number,
  tilt: number,
  random: Random,
): number[] {
  const { products, spare } = multiplyParts(parts, mines);
  const all = products[parts.length];
  const { weights } = freeWeights(free, spare, all.length, tilt);
  let extra = pickByWeight(
    all.map((weight, count) => weight * weights[count]),
    random,
  );
  const counts = zeros(parts.length);
  for (let index = parts.length - 1; index >= 0; index--) {
    const ways = parts[index].weights.map(
      (weight, own) => weight * (products[index][extra - own] ?? 0),
    );
    counts[index] = pickByWeight(ways, random);
    extra -= counts[index];
  }
  return counts;
}

/** The rescaled products of the first 0, 1, 2… parts, and the mines beyond their fewest. */
function multiplyParts(
  parts: readonly Counts[],
  mines: number,
): { products: number[][]; spare: number; logScale: number } {
  let [spare, logScale] = [mines, 0];
  const products = [[1]];
  for (const part of parts) {
    const product = multiply(products[products.length - 1], part.weights);
    logScale += part.logScale + Math.log(rescale(product));
    spare -= part.fewest;
    products.push(product);
  }
  return { products, spare, logScale };
}

function multiply(a: readonly number[], b: readonly number[]): number[] {
  const product = zeros(a.length + b.length - 1);
  for (let j = 0; j < b.length; j++) {
    for (let i = 0; i < a.length; i++) product[i + j] += a[i] * b[j];
  }
  return product;
}

/** The rescaled dot product of `short` with `long`, at each offset where it fits. */
function slide(short: readonly number[], long: readonly number[]): number[] {
  const sums = zeros(long.length - short.length + 1);
  for (let offset = 0; offset < sums.length; offset++) {
    for (let i = 0; i < short.length; i++) sums[offset] += short[i] * long[offset + i];
  }
  rescale(sums);
  return sums;
}

/** The weight of `spare`, `spare - 1`, ... mines among the free cells, outwards from the peak. */
function freeWeights(
  free: number,
  spare: number,
  length: number,
  tilt: number,
): { weights: number[]; logScale: number } {
  const weights = zeros(length);
  const least = Math.max(0, spare - length + 1);
  const most = Math.min(free, spare);
  if (least > most) return { weights, logScale: 0 };
  const peak = clamp(Math.floor(((free + 1) * tilt) / (1 + tilt)), least, most);
  const gain = (count: number): number => (tilt * (free - count + 1)) / count;
  weights[spare - peak] = 1;
  for (let count = peak + 1; count <= most; count++) {
    weights[spare - count] = Math.max(FLOOR, weights[spare - count + 1] * gain(count));
  }
  for (let count = peak - 1; count >= least; count--) {
    weights[spare - count] = Math.max(FLOOR, weights[spare - count - 1] / gain(count + 1));
  }
  const logChoices = logFactorial(free) - logFactorial(peak) - logFactorial(free - peak);
  return { weights, logScale: logChoices + peak * Math.log(tilt) };
}

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++) {
    logFactorials.push(logFactorials[next - 1] + Math.log(next));
  }
  return logFactorials[n];
}
