import { Budget } from '../budget';
import { countLayouts } from './count';
import { estimate } from './estimate';
import { Group, findFrontier, settleCertain } from './frontier';
import { Knowledge, MINED, OPEN, SAFE } from './knowledge';
import { applyLocalRules } from './overlaps';
import { View } from '../view';

export interface Odds {
  /**
   * False if the budget ran out. The probabilities of unproven cells are then estimates, and it is
   * assumed, not shown, that some layout fits the view.
   */
  readonly exact: boolean;
  /** Each cell's chance of a mine: 0 or 1 only when that is proven, and NaN for an open cell. */
  readonly probabilities: Float64Array;
  /** The covered cells proven safe, in reading order. */
  readonly safe: readonly number[];
  /** The cells proven to be mines, in reading order. */
  readonly mines: readonly number[];
}

/** Thrown for a view that no real game can show. */
export class NoLayoutError extends Error {
  override readonly name = 'NoLayoutError';

  constructor() {
    super('No layout of mines fits these numbers and this mine total.');
  }
}

const DEFAULT_BUDGET = 100_000_000;

/**
 * The odds of every covered cell, if all layouts that fit the view are equally likely. `budget` is
 * in steps. Throws `NoLayoutError` on finding that no layout fits.
 */
export function solve(view: View, budget = DEFAULT_BUDGET): Odds {
  const known = Knowledge.of(view);
  if (!applyLocalRules(known)) throw new NoLayoutError();
  const frontier = findFrontier(known);
  const count = countLayouts(known, frontier, new Budget(budget));
  if (count === 'contradiction') throw new NoLayoutError();
  if (count !== 'over-budget') return oddsOf(known, count.groups, count.exact);
  const groups = estimate(view, known, frontier, budget);
  if (groups === 'contradiction') throw new NoLayoutError();
  // What one window proves may settle cells in the next.
  settleCertain(known, groups);
  if (!applyLocalRules(known)) throw new NoLayoutError();
  return oddsOf(known, groups, false);
}

function oddsOf({ status }: Knowledge, groups: readonly Group[], exact: boolean): Odds {
  const probabilities = new Float64Array(status.length);
  for (const { cells, risk } of groups) for (const cell of cells) probabilities[cell] = risk;
  const safe: number[] = [];
  const mines: number[] = [];
  for (let cell = 0; cell < status.length; cell++) {
    if (status[cell] === OPEN) probabilities[cell] = NaN;
    if (status[cell] === SAFE) probabilities[cell] = 0;
    if (status[cell] === MINED) probabilities[cell] = 1;
    if (probabilities[cell] === 0) safe.push(cell);
    if (probabilities[cell] === 1) mines.push(cell);
  }
  return { exact, probabilities, safe, mines };
}
