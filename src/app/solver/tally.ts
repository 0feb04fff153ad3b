/**
 * Counts the paths through a component's graph, apart for each number of mines.
 *
 * Going forward, a state's polynomial holds the weight of the ways to reach it with each number of
 * mines. Going backward, it is replaced by the weight of the ways to finish the whole board from
 * there. An edge's weight among all layouts is the product of the two, across that edge.
 */
import { DEAD_END, Graph } from './graph';
import { mineShare, rescale, zeros } from './weights';

/** Weights by number of mines, starting at `fewest`, in units of `e ** logScale`. */
export interface Counts {
  readonly fewest: number;
  readonly weights: readonly number[];
  readonly logScale: number;
}

const UNREACHED = 0x7fff;

export class Tally {
  /** The fewest mines with which each state is reached. */
  private readonly low: number[];
  /** A state's polynomial runs from `start[state]` up to `start[state + 1]`. */
  private readonly start: number[];
  private terms: number[] = [];

  constructor(readonly graph: Graph) {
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
        const mines = fewest[state] + edge - firstEdge[state];
        low[next] = Math.min(low[next], low[state] + mines);
        high[next] = Math.max(high[next], high[state] + mines);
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
  forward(boxWeights: readonly number[][]): Counts {
    const { boxes, layerStart, firstEdge, fewest, target } = this.graph;
    const { low, start } = this;
    const terms = (this.terms = zeros(this.size));
    terms[0] = 1;
    let logScale = 0;
    for (let layer = 0; layer < boxes.length; layer++) {
      const ways = boxWeights[boxes[layer].cells.length];
      for (let state = layerStart[layer]; state < layerStart[layer + 1]; state++) {
        const from = start[state];
        const length = start[state + 1] - from;
        for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
          const next = target[edge];
          if (next === DEAD_END) continue;
          const mines = fewest[state] + edge - firstEdge[state];
          const to = start[next] + low[state] + mines - low[next];
          const weight = ways[mines];
          for (let term = 0; term < length; term++) terms[to + term] += terms[from + term] * weight;
        }
      }
      const scale = rescale(terms, start[layerStart[layer + 1]], start[layerStart[layer + 2]]);
      logScale += Math.log(scale);
    }
    const last = low.length - 1;
    return { fewest: low[last], weights: terms.slice(start[last]), logScale };
  }

  /**
   * The mine probability of a cell in each box. `outside` is the weight of the rest of the board
   * for each entry of the counts that `forward` gave. This uses up the forward pass.
   */
  backward(boxWeights: readonly number[][], outside: readonly number[]): number[] {
    const { boxes, layerStart, firstEdge, fewest, target } = this.graph;
    const { low, start, terms } = this;
    outside.forEach((weight, term) => (terms[start[low.length - 1] + term] = weight));
    const shares = zeros(boxes.length);
    const finish = zeros(outside.length);
    for (let layer = boxes.length - 1; layer >= 0; layer--) {
      const size = boxes[layer].cells.length;
      let mineWeight = 0;
      let safeWeight = 0;
      for (let state = layerStart[layer]; state < layerStart[layer + 1]; state++) {
        const from = start[state];
        const length = start[state + 1] - from;
        for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
          const next = target[edge];
          if (next === DEAD_END) continue;
          const mines = fewest[state] + edge - firstEdge[state];
          const to = start[next] + low[state] + mines - low[next];
          const weight = boxWeights[size][mines];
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
      shares[layer] = mineShare(mineWeight, safeWeight);
    }
    return shares;
  }
}
