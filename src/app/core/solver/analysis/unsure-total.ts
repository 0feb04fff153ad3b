/** Analysis of a position whose mine total is only assumed, or isn't known at all. */
import { range } from 'es-toolkit';
import { Budget } from '../budget';
import { countLayouts } from '../odds/count';
import { findFrontier, settleCertain } from '../odds/frontier';
import { Knowledge, MINED, SAFE } from '../odds/knowledge';
import { applyLocalRules } from '../odds/overlaps';
import { Odds } from '../odds/solve';
import { View } from '../view';
import { Analysis, analyse } from './analyse';
import { findClash } from './clash';

export const UNSURE_TOTALS = ['assumed', 'unknown'] as const;
export type UnsureTotal = (typeof UNSURE_TOTALS)[number];

const STEPS_WITHOUT_TOTAL = 20_000_000;

/** An unknown total is ignored. For an assumed one, it says which certain cells rest on it. */
export function analyseUnsure(view: View, total: UnsureTotal, budget?: number): Analysis {
  if (total === 'unknown') {
    const odds = solveWithoutTotal(view);
    if (odds) return { kind: 'solved', odds };
    const clash = findClash(view);
    return { kind: 'impossible', clash: 'cells' in clash ? clash : { kind: 'untraced' } };
  }
  const analysis = analyse(view, budget);
  if (analysis.kind !== 'solved') return analysis;
  const anyway = solveWithoutTotal(view)?.probabilities;
  const { safe, mines, probabilities } = analysis.odds;
  const byTotal = [...safe, ...mines].filter((cell) => anyway?.[cell] !== probabilities[cell]);
  return { ...analysis, byTotal };
}

/** What the numbers alone prove, with NaN for every other cell. Nothing if they can't be met. */
function solveWithoutTotal(view: View): Odds | undefined {
  const known = Knowledge.of(view);
  // Spare cells off the board take whatever mines the board doesn't, so any count on it will do.
  const spare = range(view.cells.length, view.cells.length + known.unknown + 2);
  known.minesLeft = known.unknown + 1;
  known.unknown += spare.length;
  if (!applyLocalRules(known)) return undefined;
  const { components, free } = findFrontier(known);
  const frontier = { components, free: [...free, ...spare] };
  const count = countLayouts(known, frontier, new Budget(STEPS_WITHOUT_TOTAL));
  if (count === 'contradiction') return undefined;
  if (count !== 'over-budget') settleCertain(known, count.groups);
  const cellsThatAre = (status: number): number[] =>
    range(view.cells.length).filter((cell) => known.status[cell] === status);
  const [safe, mines] = [cellsThatAre(SAFE), cellsThatAre(MINED)];
  const probabilities = new Float64Array(view.cells.length).fill(NaN);
  for (const cell of safe) probabilities[cell] = 0;
  for (const cell of mines) probabilities[cell] = 1;
  return { exact: count !== 'over-budget', probabilities, safe, mines };
}
