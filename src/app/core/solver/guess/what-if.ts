import { Budget } from '../budget';
import { Count, countLayouts } from '../odds/count';
import { findFrontier } from '../odds/frontier';
import { Knowledge } from '../odds/knowledge';

/** A counted position in which no cell is safe. */
export interface Outlook {
  readonly known: Knowledge;
  readonly risks: Float64Array;
  /** Unknown cells that touch no clue. */
  readonly free: readonly number[];
  readonly logLayouts: number;
}

const STEPS_PER_CELL = 6;

/**
 * Counts `supposed`, a copy of the outlook's knowledge with something added, and returns the chance
 * that it is true. Returns undefined when it can't be true, or the budget has run out.
 */
export function whatIf(
  { logLayouts }: Outlook,
  supposed: Knowledge,
  budget: Budget,
): { readonly chance: number; readonly count: Count } | undefined {
  if (!supposed.applySingleClues()) return undefined;
  if (!budget.spend(supposed.status.length * STEPS_PER_CELL)) return undefined;
  const count = countLayouts(supposed, findFrontier(supposed), budget);
  if (typeof count === 'string') return undefined;
  return { chance: Math.exp(count.logLayouts - logLayouts), count };
}
