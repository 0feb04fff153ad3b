/**
 * The order of the boxes decides what a component costs. A clue is half-processed from its first
 * box to its last, and a layer of the graph can hold a state for each combination of what those
 * clues still owe. So we go clue by clue, always finishing the clue that leaves the fewest
 * combinations, and try more starting points for as long as the best order looks dear.
 */
import { Budget } from '../budget';
import { Box, Clue, Component } from './frontier';

/** An order this cheap is not worth improving, in estimated states for each box. */
const CHEAP_STATES_PER_BOX = 60;
/** The most of the budget that looking for an order may take. */
const ORDERING_SHARE = 0.1;
/** A prime, so that the starting clues spread over the component and don't repeat. */
const START_STRIDE = 10_007;
const STEPS_PER_CLUE_WEIGHED = 50;

export function orderBoxes(component: Component, budget: Budget): readonly Box[] {
  const { boxes, clues } = component;
  let best = boxes;
  let bestCost = costOf(clues, boxes);
  const stopAt = budget.left * (1 - ORDERING_SHARE);
  for (let tries = 0; tries < clues.length && budget.left > stopAt; tries++) {
    if (bestCost <= CHEAP_STATES_PER_BOX * boxes.length * (tries + 1)) break;
    const start = (clues.length - 1 + tries * START_STRIDE) % clues.length;
    const order = greedyOrder(component, start, budget);
    const cost = costOf(clues, order);
    if (cost < bestCost) [best, bestCost] = [order, cost];
  }
  return best;
}

/** How many different amounts a clue can still owe once `done` of its cells are decided. */
function spread({ owed, room }: Clue, done: number): number {
  return Math.min(owed, done, room - owed, room - done) + 1;
}

function costOf(clues: readonly Clue[], order: readonly Box[]): number {
  const done = new Array<number>(clues.length).fill(0);
  let states = 1;
  let cost = 0;
  for (const box of order) {
    states *= decide(clues, done, box, 1);
    cost += states;
  }
  return cost;
}

/** Counts a box as decided (or with -1, undoes that), and returns the factor on the states. */
function decide(clues: readonly Clue[], done: number[], box: Box, sign: 1 | -1): number {
  let factor = 1;
  for (const index of box.clues) {
    const before = spread(clues[index], done[index]);
    done[index] += sign * box.cells.length;
    factor *= spread(clues[index], done[index]) / before;
  }
  return factor;
}

function greedyOrder({ clues }: Component, start: number, budget: Budget): Box[] {
  const done = new Array<number>(clues.length).fill(0);
  const order = new Set<Box>();
  const growthOf = (index: number): number => {
    const rest = clues[index].boxes.filter((box) => !order.has(box));
    let growth = 1;
    for (const box of rest) growth *= decide(clues, done, box, 1);
    for (const box of rest) decide(clues, done, box, -1);
    return growth;
  };
  const started = new Set([start]);
  while (started.size) {
    budget.spend(started.size * STEPS_PER_CLUE_WEIGHED);
    let next = start;
    let least = Infinity;
    for (const index of started) {
      const growth = growthOf(index);
      if (growth < least) [next, least] = [index, growth];
    }
    for (const box of clues[next].boxes) {
      if (order.has(box)) continue;
      order.add(box);
      decide(clues, done, box, 1);
      for (const index of box.clues) {
        if (done[index] < clues[index].room) started.add(index);
        else started.delete(index);
      }
    }
  }
  return [...order];
}
