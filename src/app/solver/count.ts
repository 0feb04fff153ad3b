import { Budget } from './budget';
import { combine } from './combine';
import { Frontier } from './frontier';
import { Graph, buildGraph } from './graph';
import { Knowledge } from './knowledge';
import { orderBoxes } from './order';
import { Tally } from './tally';
import { boxWeights, tiltFor } from './weights';

/** Unknown cells with the same mine probability, which is 0 or 1 only when that is proven. */
export interface Group {
  readonly cells: readonly number[];
  readonly risk: number;
}

export interface Count {
  /** Every unknown cell is in one of these. */
  readonly groups: readonly Group[];
  /** The natural logarithm of the number of layouts. */
  readonly logLayouts: number;
}

const STEPS_PER_TERM = 4;

/** Counts every layout of the unknown cells. Call `applySingleClues` first. */
export function countLayouts(
  known: Knowledge,
  { components, free }: Frontier,
  budget: Budget,
): Count | 'contradiction' | 'over-budget' {
  const graphs: Graph[] = [];
  for (const component of components) {
    const graph = buildGraph(component.clues, orderBoxes(component, budget), budget);
    if (typeof graph === 'string') return graph;
    graphs.push(graph);
  }
  const tallies = graphs.map((graph) => new Tally(graph));
  for (const { size } of tallies) if (!budget.spend(size * STEPS_PER_TERM)) return 'over-budget';

  const tilt = tiltFor(known.minesLeft, known.unknown);
  const weights = boxWeights(tilt);
  const parts = tallies.map((tally) => tally.forward(weights));
  const combined = combine(parts, free.length, known.minesLeft, tilt);
  if (!combined) return 'contradiction';

  const groups: Group[] = free.length ? [{ cells: free, risk: combined.freeShare }] : [];
  tallies.forEach((tally, index) => {
    const risks = tally.backward(weights, combined.outside[index]);
    tally.graph.boxes.forEach(({ cells }, box) => groups.push({ cells, risk: risks[box] }));
  });
  return { groups, logLayouts: combined.logLayouts };
}
