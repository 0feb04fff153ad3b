import { clamp, range, sumBy } from 'es-toolkit';
import { COVERED, FLAG } from '../engine/cell';
import { Group } from './groups';
import { CLEAR_INK, Look } from './look';
import { differencesFromModels } from './models';
import { IMPOSSIBLE } from './rule-costs';

export const CODES = [...range(9), COVERED, FLAG];
/** What a shape's difference from a model costs. */
const SHAPE_WEIGHT = 45;
/** Flags are drawn in too many ways to model, so any mark is taken to be this like one. */
const ANY_FLAG = 0.24;
/** A pole on a base is much like a 1, and 1s are commoner. */
const FLAG_HANDICAP = 0.04;
/** High numbers are rare. */
const RARITY = [0, 0, 0.2, 0.5, 1, 1.6, 2.4, 3.2, 4, 0, 0];
const SAMPLED = 5;

/** For each `CellCode`, what a group's looks say against it, for one cell. */
export function lookCostsOf({ cells, look }: Group, looks: readonly Look[]): number[] {
  const all = cells.slice(0, SAMPLED).map((cell) => costsOf(looks[cell]));
  const costs = CODES.map((code) => RARITY[code] + sumBy(all, (each) => each[code]) / all.length);
  costs[0] += reliefOf(look);
  return costs;
}

/** From 0 to 1. A blank cell with a gloss or a raised bevel is more often covered than a zero. */
function reliefOf({ contrast, rim: [left, right] }: Look): number {
  return (Math.min(contrast / 20, 1) + clamp((left - right) / 80, 0, 1)) / 2;
}

function costsOf({ mark, contrast }: Look): number[] {
  if (!mark) return CODES.map((code) => (code === 0 || code === COVERED ? 0 : IMPOSSIBLE - 3));
  const differences = differencesFromModels(mark.shape);
  differences.set(FLAG, Math.min(ANY_FLAG, (differences.get(FLAG) ?? 1) + FLAG_HANDICAP));
  // A question mark, a pointer or a hint may lie on a covered cell.
  differences.set(COVERED, Math.min(ANY_FLAG + FLAG_HANDICAP, differences.get(COVERED) ?? 1));
  const best = Math.min(...differences.values());
  const blank = contrast < CLEAR_INK ? (ANY_FLAG - 0.04 - best) * SHAPE_WEIGHT : IMPOSSIBLE;
  return CODES.map((code) => {
    const cost = ((differences.get(code) ?? 1) - best) * SHAPE_WEIGHT;
    return Math.min(IMPOSSIBLE, code === 0 || code === COVERED ? Math.min(cost, blank) : cost);
  });
}
