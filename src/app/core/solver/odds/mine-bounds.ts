/**
 * Bounds the mines that clues can hold, where they are too tangled to count.
 *
 * Put any price on each clue. Every layout pays the sum of price × value, and each of its mines pays
 * the prices of the clues that it touches. So that sum, less whatever a cell would pay over 1, is no
 * more than the layout's mines. That holds for all prices, and a search that stops early only gives
 * a weaker bound. The search is primal-dual descent, on cells that may hold part of a mine.
 */
import { Range } from '../../engine/levels';

/** Exactly `value` of `covered` are mines. */
interface Demand {
  readonly value: number;
  readonly covered: readonly number[];
}

const MAX_ROUNDS = 1000;
const STEPS_PER_LINK = 6;
/** Far more than the rounding of the sums. */
const TOLERANCE = 1e-6;

/** No layout has fewer or more mines beside the clues. If `min` passes `max`, there is none. */
export function mineBounds(clues: readonly Demand[], steps: number): Range {
  const links = clues.flatMap(({ covered }) => covered);
  const cells = [...new Set(links)];
  const rounds = Math.min(MAX_ROUNDS, Math.floor(steps / ((links.length + 1) * STEPS_PER_LINK)));
  const safe = clues.map(({ value, covered }) => ({ value: covered.length - value, covered }));
  return { min: fewest(clues, cells, rounds), max: cells.length - fewest(safe, cells, rounds) };
}

function fewest(clues: readonly Demand[], cells: readonly number[], rounds: number): number {
  const length = Math.max(0, ...cells) + 1;
  const [touches, paid, share, ahead] = [0, 1, 2, 3].map(() => new Float64Array(length));
  for (const { covered } of clues) for (const cell of covered) touches[cell]++;
  let sum = 0;
  let best = 0;
  for (let round = 0; round < rounds; round++) {
    for (const { value, covered } of clues) {
      let short = value;
      for (const cell of covered) short -= ahead[cell];
      const rise = short / covered.length;
      sum += rise * value;
      for (const cell of covered) paid[cell] += rise;
    }
    let excess = 0;
    for (const cell of cells) {
      excess += Math.max(0, paid[cell] - 1);
      const next = Math.min(1, Math.max(0, share[cell] + (paid[cell] - 1) / touches[cell]));
      ahead[cell] = 2 * next - share[cell];
      share[cell] = next;
    }
    best = Math.max(best, sum - excess);
  }
  return Math.max(0, Math.ceil(best - TOLERANCE));
}
