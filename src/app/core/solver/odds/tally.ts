/**
 * Counts the paths through a component's graph, apart for each number of mines.
 *
 * Going forward, a state's polynomial holds the weight of the ways to reach it with each number of
 * mines. Going backward, it is replaced by the weight of the ways to finish the whole board from
 * there. An edge's weight among all layouts is the product of the two, across that edge.
 */
import { Group } from './frontier';
import { DEAD_END, Graph } from './graph';
import { BoxWeights, mineShare, pickByWeight, rescale } from './weights';
import { Random } from '../../engine/random';

/** Weights by number of mines, starting at `fewest`, in units of `e ** logScale`. */
export interface Counts {
  readonly fewest: number;
  readonly weights: readonly number[];
  readonly logScale: number;
}

const UNREACHED = 0x7fff;
const NO_TERMS = new Float64Array(0);

export class Tally {
  /** The fewest mines with which each state is reached. */
  private readonly low: number[];
  /** A state's polynomial runs from `start[state]` up to `start[state + 1]`. */
  private readonly start: number[];
  private terms = NO_TERMS;

  /** With a `degreePerMine` of 0 all mine counts fall together, which ignores the mine total. */
  constructor(
    readonly graph: Graph,
    private readonly degreePerMine: 0 | 1 = 1,
  ) {
    const { firstEdge, fewest, target } = graph;
    const stateCount = firstEdge.length;
    const low = new Array<number>(stateCount).fill(UNREACHED);
    const high = new Array<number>(stateCount).fill(0);
    const start = new Array<number>(stateCount + 1).fill(0);
    low[0] = 0;
    for (let state = 0; state < stateCount; state++) {
      start[state + 1] = start[state] + Math.max(0, high[state] - low[state] + 1);
      if (state === stateCount - 1) break;
      for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
        const next = target[edge];
        if (next === DEAD_END) continue;
        const degree = (fewest[state] + edge - firstEdge[state]) * degreePerMine;
        low[next] = Math.min(low[next], low[state] + degree);
        high[next] = Math.max(high[next], high[state] + degree);
      }
    }
    this.low = low;
    this.start = start;
  }

  /** The number of terms in all polynomials, which sets both time and memory. */
  get size(): number {
    return this.start[this.start.length - 1];
  }

  /** The component's layouts by their number of mines. */
  forward(weightsOf: BoxWeights): Counts {
    const { boxes, layerStart, firstEdge, fewest, target } = this.graph;
    const { low, start, degreePerMine } = this;
    if (this.terms === NO_TERMS) this.terms = new Float64Array(this.size);
    const terms = this.terms.fill(0);
    terms[0] = 1;
    let logScale = 0;
    for (let layer = 0; layer < boxes.length; layer++) {
      const ways = weightsOf(boxes[layer]);
      for (let state = layerStart[layer]; state < layerStart[layer + 1]; state++) {
        const from = start[state];
        const length = start[state + 1] - from;
        for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
          const next = target[edge];
          if (next === DEAD_END) continue;
          const mines = fewest[state] + edge - firstEdge[state];
          const to = start[next] + low[state] + mines * degreePerMine - low[next];
          const weight = ways[mines];
          for (let term = 0; term < length; term++) terms[to + term] += terms[from + term] * weight;
        }
      }
      const scale = rescale(terms, start[layerStart[layer + 1]], start[layerStart[layer + 2]]);
      logScale += Math.log(scale);
    }
    const last = low.length - 1;
    const weights: number[] = [];
    for (let term = start[last]; term < terms.length; term++) weights.push(terms[term]);
    return { fewest: low[last], weights, logScale };
  }

  /** Picks a path with `extra` mines above the fewest, and gives each box's. Call `forward` first. */
  draw(weightsOf: BoxWeights, extra: number, random: Random): number[] {
    const { boxes, layerStart, firstEdge, fewest, target } = this.graph;
    const { low, start, terms } = this;
    const drawn = new Array<number>(boxes.length);
    let reached = low.length - 1;
    let total = low[reached] + extra;
    for (let layer = boxes.length - 1; layer >= 0; layer--) {
      const ways = weightsOf(boxes[layer]);
      const steps: { state: number; mines: number; weight: number }[] = [];
      for (let state = layerStart[layer]; state < layerStart[layer + 1]; state++) {
        for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
          const mines = fewest[state] + edge - firstEdge[state];
          const term = start[state] + total - mines - low[state];
          if (target[edge] !== reached || term < start[state] || term >= start[state + 1]) continue;
          steps.push({ state, mines, weight: terms[term] * ways[mines] });
        }
      }
      const weights = steps.map(({ weight }) => weight);
      const { state, mines } = steps[pickByWeight(weights, random)];
      [drawn[layer], reached, total] = [mines, state, total - mines];
    }
    return drawn;
  }

  /**
   * The risk of each box. `outside` is the weight of the rest of the board
   * for each entry of the counts that `forward` gave. This uses up the forward pass.
   */
  backward(weightsOf: BoxWeights, outside: readonly number[]): Group[] {
    const { boxes, layerStart, firstEdge, fewest, target } = this.graph;
    const { low, start, terms, degreePerMine } = this;
    outside.forEach((weight, term) => (terms[start[low.length - 1] + term] = weight));
    const groups = new Array<Group>(boxes.length);
    const finish = new Float64Array(outside.length);
    for (let layer = boxes.length - 1; layer >= 0; layer--) {
      const size = boxes[layer].cells.length;
      const ways = weightsOf(boxes[layer]);
      let mineWeight = 0;
      let safeWeight = 0;
      for (let state = layerStart[layer]; state < layerStart[layer + 1]; state++) {
        const from = start[state];
        const length = start[state + 1] - from;
        for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
          const next = target[edge];
          if (next === DEAD_END) continue;
          const mines = fewest[state] + edge - firstEdge[state];
          const to = start[next] + low[state] + mines * degreePerMine - low[next];
          const weight = ways[mines];
          let through = 0;
          for (let term = 0; term < length; term++) {
            const onward = terms[to + term] * weight;
            finish[term] += onward;
            through += terms[from + term] * onward;
          }
          mineWeight += through * mines;
          safeWeight += through * (size - mines);
        }
        for (let term = 0; term < length; term++) {
          terms[from + term] = finish[term];
          finish[term] = 0;
        }
      }
      rescale(terms, start[layerStart[layer]], start[layerStart[layer + 1]]);
      groups[layer] = { cells: boxes[layer].cells, risk: mineShare(mineWeight, safeWeight) };
    }
    return groups;
  }
}
