/**
 * A guess is unavoidable when nothing that logic could open, now or later, can tell anything about
 * it. Suppose that the cell is a mine, and see whose odds change and whose expected number. Do the
 * same for each of those cells in turn. If that never reaches a safe cell, the group is sealed: all
 * that lies outside sees the same count of its mines in every layout, and nothing inside is safe.
 */
import { Budget } from '../budget';
import { countLayouts } from '../odds/count';
import { findFrontier } from '../odds/frontier';
import { Knowledge, MINED, SAFE, UNKNOWN } from '../odds/knowledge';

const STEPS_PER_CELL = 12;
/** Far above the rounding of an exact count, and far below the sway of one cell in 10,000. */
const TOLERANCE = 1e-11;

/**
 * `known` has every certain cell settled, and `risks` are its exact odds. Returns undefined when the
 * budget runs out.
 */
export function isUnavoidable(
  known: Knowledge,
  risks: Float64Array,
  guess: number,
  budget: Budget,
): boolean | undefined {
  const { status, table } = known;
  const covered = [...status.keys()].filter((cell) => [UNKNOWN, SAFE].includes(status[cell]));
  // Only through one of these can a safe cell's number vary, so they are tried first.
  const unchecked = new Set(
    covered.filter(
      (cell) => status[cell] === UNKNOWN && table[cell].some((near) => status[near] === SAFE),
    ),
  );
  const group = new Set([guess]);
  const waiting = [guess];
  for (let cell = waiting.pop(); cell !== undefined && unchecked.size; cell = waiting.pop()) {
    const shifts = shiftsIfMined(known, risks, cell, budget);
    if (!shifts) return undefined;
    for (const other of covered) {
      const number = table[other].reduce((sum, near) => sum + shifts[near], 0);
      const isSwayed = Math.abs(number) > TOLERANCE || Math.abs(shifts[other]) > TOLERANCE;
      if (!isSwayed || group.has(other)) continue;
      if (status[other] === SAFE) return false;
      group.add(other);
      if (unchecked.has(other)) waiting.push(other);
      else waiting.unshift(other);
    }
    unchecked.delete(cell);
  }
  return true;
}

/** How each cell's chance of a mine would change. */
function shiftsIfMined(
  known: Knowledge,
  risks: Float64Array,
  mine: number,
  budget: Budget,
): Float64Array | undefined {
  if (!budget.spend(risks.length * STEPS_PER_CELL)) return undefined;
  const supposed = known.copy();
  supposed.settle(mine, true);
  supposed.applySingleClues();
  const count = countLayouts(supposed, findFrontier(supposed), budget);
  if (typeof count === 'string' || !count.exact) return undefined;
  const shifted = Float64Array.from(supposed.status, (status) => Number(status === MINED));
  for (const { cells, risk } of count.groups) for (const cell of cells) shifted[cell] = risk;
  return shifted.map((risk, cell) => (known.status[cell] === UNKNOWN ? risk - risks[cell] : 0));
}
