/**
 * Names the weakest reasoning that finds a safe cell. Each kind is tried in turn, and may build on
 * any mine proven so far, but nothing is opened meanwhile. Flags play no part.
 */
import { sortBy } from 'es-toolkit';
import { Budget } from '../budget';
import { findFrontier, settleCertain } from '../odds/frontier';
import { buildGraph } from '../odds/graph';
import { Knowledge, UNKNOWN } from '../odds/knowledge';
import { orderBoxes } from '../odds/order';
import { NoLayoutError, solve } from '../odds/solve';
import { Tally } from '../odds/tally';
import { evenlyTilted } from '../odds/weights';
import { View } from '../view';
import { findPairs, themeOfPair } from './pairs';
import { PairTheme, THEMES, Theme } from './themes';

export interface Finding {
  readonly theme: Theme;
  /** Safe cells that this reasoning finds, the plainest first. Stronger reasoning may find more. */
  readonly cells: readonly number[];
}

const STEPS_PER_COUNT = 20_000_000;

/** Returns undefined when no cell is provably safe. The view must be one that a game can show. */
export function findTheme(view: View): Finding | undefined {
  const known = Knowledge.of(view);
  if (!known.applySingleClues()) throw new NoLayoutError();
  if (known.safe.length) return { theme: 'one-clue', cells: known.safe };

  const theme = settleByPairs(view, known);
  if (theme) return { theme, cells: known.safe };

  const isCounted = settleByAllClues(known);
  if (known.safe.length) return { theme: 'chain', cells: known.safe };

  const { safe } = solve(view, STEPS_PER_COUNT);
  // What is proven where the clues are too tangled to count comes from the clues nearby.
  return safe.length ? { theme: isCounted ? 'count' : 'chain', cells: safe } : undefined;
}

/** Applies pairs, the weakest first, and returns the theme of the one that leads to a safe cell. */
function settleByPairs(view: View, known: Knowledge): PairTheme | undefined {
  for (let pairs = findPairs(known); pairs.length; pairs = findPairs(known)) {
    const named = pairs.map((pair) => ({ ...pair, theme: themeOfPair(view, known, pair) }));
    const ordered = sortBy(named, [
      ({ theme }) => THEMES.indexOf(theme),
      ({ safe }) => -safe.length,
    ]);
    for (const { mines, safe, theme } of ordered) {
      for (const cell of [...safe, ...mines]) {
        if (known.status[cell] === UNKNOWN) known.settle(cell, mines.includes(cell));
      }
      if (!known.applySingleClues()) throw new NoLayoutError();
      if (known.safe.length) return theme;
    }
  }
  return undefined;
}

/** Settles all that the clues prove without the mine total. False if some were too dear to count. */
export function settleByAllClues(known: Knowledge): boolean {
  const budget = new Budget(STEPS_PER_COUNT);
  const weights = evenlyTilted(1);
  const components = sortBy([...findFrontier(known).components], [({ boxes }) => boxes.length]);
  for (const component of components) {
    const graph = buildGraph(component.clues, orderBoxes(component, budget), budget);
    if (graph === 'contradiction') throw new NoLayoutError();
    if (graph === 'over-budget') return false;
    const tally = new Tally(graph);
    if (!budget.spend(tally.size)) return false;
    const anyTotal = tally.forward(weights).weights.map(() => 1);
    settleCertain(known, tally.backward(weights, anyTotal));
  }
  return true;
}
