import { Budget } from '../budget';
import { combine } from './combine';
import { Component, Frontier, Group } from './frontier';
import { Graph, buildGraph } from './graph';
import { Knowledge } from './knowledge';
import { orderBoxes } from './order';
import { Tally } from './tally';
import { fitTilt, graphModel } from './tilt';
import { evenlyTilted, tiltFor } from './weights';

export interface Count {
  /** Every unknown cell is in one of these. */
  readonly groups: readonly Group[];
  /** The natural logarithm of the number of layouts. */
  readonly logLayouts: number;
  /** Whether the risks are right to full precision. Those of 0 and 1 always are. */
  readonly exact: boolean;
}

const STEPS_PER_TERM = 4;

/** Counts every layout of the unknown cells. Call `applySingleClues` first. */
export function countLayouts(
  known: Knowledge,
  { components, free }: Frontier,
  budget: Budget,
): Count | 'contradiction' | 'over-budget' {
  const tallies = talliesOf(components, budget);
  if (typeof tallies === 'string') return tallies;
  const count = weigh(tallies, free, known.minesLeft, tiltFor(known.minesLeft, known.unknown));
  if (count === 'contradiction' || count.exact) return count;
  return weigh(tallies, free, known.minesLeft, fittedTilt(tallies, free.length, known.minesLeft));
}

export function talliesOf(
  components: readonly Component[],
  budget: Budget,
): Tally[] | 'contradiction' | 'over-budget' {
  const graphs: Graph[] = [];
  for (const component of components) {
    const graph = buildGraph(component.clues, orderBoxes(component, budget), budget);
    if (typeof graph === 'string') return graph;
    graphs.push(graph);
  }
  const tallies = graphs.map((graph) => new Tally(graph));
  return tallies.every(({ size }) => budget.spend(size * STEPS_PER_TERM)) ? tallies : 'over-budget';
}

/** For a count that the plain tilt leaves imprecise. */
export function fittedTilt(tallies: readonly Tally[], free: number, mines: number): number {
  return fitTilt(
    tallies.map(({ graph }) => graphModel(graph)),
    free,
    mines,
  );
}

function weigh(
  tallies: readonly Tally[],
  free: readonly number[],
  mines: number,
  tilt: number,
): Count | 'contradiction' {
  const weights = evenlyTilted(tilt);
  const parts = tallies.map((tally) => tally.forward(weights));
  const combined = combine(parts, free.length, mines, tilt);
  if (!combined) return 'contradiction';

  const groups: Group[] = free.length ? [{ cells: free, risk: combined.freeShare }] : [];
  tallies.forEach((tally, index) => {
    for (const group of tally.backward(weights, combined.outside[index])) groups.push(group);
  });
  return { groups, logLayouts: combined.logLayouts, exact: combined.isPrecise };
}
