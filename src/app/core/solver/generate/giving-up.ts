import { cellCount, neighbours } from '../../engine/grid';
import { BoardSpec, LIFTED_SIDE, Logic, isPastLimits } from '../../engine/levels';

export const FULL_BUDGET = 300_000_000;
const STEPS_PER_CELL = 150_000;
const MOST_STEPS = 100_000_000;

/** Whether it is certain, with no search, that no such board exists. */
export function isHopeless(spec: BoardSpec, firstCell: number, logic?: Logic): boolean {
  const around = neighbours(spec, firstCell).length;
  const otherSafe = cellCount(spec) - 1 - spec.mines;
  const needsReasoning = logic === 'medium' || logic === 'hard';
  if (otherSafe === 0) return needsReasoning;
  // With no room for an opening, one number can't tell its neighbours apart, nor clear the rest.
  if (otherSafe < around && spec.mines > around) return true;
  // The opening reaches a number that touches the one mine and nothing else that is covered.
  return needsReasoning && spec.mines === 1 && Math.min(spec.rows, spec.cols) >= LIFTED_SIDE.min;
}

/**
 * How many steps a player is kept waiting. A small board has few layouts worth trying. Within the
 * usual limits it is the full budget, because seeded links rely on boards that are found late.
 */
export function playerBudget(spec: BoardSpec): number {
  return isPastLimits(spec) ? Math.min(MOST_STEPS, cellCount(spec) * STEPS_PER_CELL) : FULL_BUDGET;
}
