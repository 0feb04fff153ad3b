/**
 * All layouts of a component, as the paths through a layered graph.
 *
 * Boxes are decided one at a time. After each, all that matters for the rest is how many mines
 * each half-processed clue is still owed, so partial layouts that agree on that merge into one
 * state. An edge puts some number of mines in the next box. The first and last layers have one
 * state each, in which nothing is owed.
 */
import { Budget } from '../budget';
import { Box, Clue } from './frontier';
import { StateSet } from './state-set';

export interface Graph {
  readonly boxes: readonly Box[];
  /** The states before box `i` run from `layerStart[i]` up to `layerStart[i + 1]`. */
  readonly layerStart: number[];
  /** A state's edges run from `firstEdge[state]` up to `firstEdge[state + 1]`. */
  readonly firstEdge: number[];
  /** The mines on a state's first edge. Each further edge has one more. */
  readonly fewest: number[];
  /** Where each edge leads, or `DEAD_END` if no layout goes that way. */
  readonly target: number[];
}

export const DEAD_END = -1;

/** What one edge costs, in additions of one polynomial term to another. */
const STEPS_PER_EDGE = 20;
/** A live clue owes at most 7, so it takes three bits of a state's key. */
const SLOT_BITS = 3;
const SLOT_MASK = 7;
const SLOTS_PER_WORD = 10;

/** Where a clue sits in the key, and what it allows, as one of its boxes is decided. */
interface Limit {
  readonly word: number;
  readonly shift: number;
  /** What the clue owes if this is its first box, and otherwise 0. */
  readonly entering: number;
  readonly roomAfter: number;
}

const states = new StateSet();

export function buildGraph(
  clues: readonly Clue[],
  boxes: readonly Box[],
  budget: Budget,
): Graph | 'contradiction' | 'over-budget' {
  const { limits, words } = planKeys(clues, boxes);
  const graph: Graph = { boxes, layerStart: [0, 1], firstEdge: [], fewest: [], target: [] };
  states.start(words);
  for (let layer = 0; layer < boxes.length; layer++) {
    const edgesBefore = graph.target.length;
    if (states.size * STEPS_PER_EDGE * 2 > budget.left) return 'over-budget';
    addLayer(graph, boxes[layer].cells.length, limits[layer], words);
    if (states.size === 0) return 'contradiction';
    budget.spend((graph.target.length - edgesBefore) * STEPS_PER_EDGE);
  }
  graph.firstEdge.push(graph.target.length);
  cutDeadEnds(graph.firstEdge, graph.target);
  return graph;
}

/** Assigns each clue a slot in the key, from its first box to its last. */
function planKeys(
  clues: readonly Clue[],
  boxes: readonly Box[],
): { limits: Limit[][]; words: number } {
  const room = clues.map((clue) => clue.room);
  const slotOf = clues.map(() => 0);
  const spare: number[] = [];
  let slots = 0;
  const limits = boxes.map((box) => {
    const ofBox = box.clues.map((index) => {
      const isFirst = room[index] === clues[index].room;
      if (isFirst) slotOf[index] = spare.pop() ?? slots++;
      room[index] -= box.cells.length;
      return {
        word: Math.floor(slotOf[index] / SLOTS_PER_WORD),
        shift: (slotOf[index] % SLOTS_PER_WORD) * SLOT_BITS,
        entering: isFirst ? clues[index].owed : 0,
        roomAfter: room[index],
      };
    });
    for (const index of box.clues) if (room[index] === 0) spare.push(slotOf[index]);
    return ofBox;
  });
  return { limits, words: Math.ceil(slots / SLOTS_PER_WORD) };
}

function addLayer(
  { layerStart, firstEdge, fewest, target }: Graph,
  size: number,
  limits: readonly Limit[],
  words: number,
): void {
  const count = states.size;
  const keys = states.nextLayer(count * (size + 1));
  const { key } = states;
  const firstNew = layerStart[layerStart.length - 1];
  for (let state = 0; state < count; state++) {
    let least = 0;
    let most = size;
    for (let index = 0; index < limits.length; index++) {
      const { word, shift, entering, roomAfter } = limits[index];
      const owed = ((keys[state * words + word] >> shift) & SLOT_MASK) + entering;
      if (owed < most) most = owed;
      if (owed - roomAfter > least) least = owed - roomAfter;
    }
    firstEdge.push(target.length);
    fewest.push(least);
    for (let mines = least; mines <= most; mines++) {
      for (let word = 0; word < words; word++) key[word] = keys[state * words + word];
      for (let index = 0; index < limits.length; index++) {
        const { word, shift, entering } = limits[index];
        key[word] += (entering - mines) << shift;
      }
      target.push(firstNew + states.add());
    }
  }
  layerStart.push(firstNew + states.size);
}

function cutDeadEnds(firstEdge: readonly number[], target: number[]): void {
  const last = firstEdge.length - 1;
  const isLive = new Array<boolean>(last + 1).fill(false);
  isLive[last] = true;
  for (let state = last - 1; state >= 0; state--) {
    for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) {
      if (isLive[target[edge]]) isLive[state] = true;
      else target[edge] = DEAD_END;
    }
  }
}
