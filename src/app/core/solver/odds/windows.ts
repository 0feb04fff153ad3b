/**
 * Sharpens the beliefs about a component, one tile of the board at a time. The clues in a window
 * around the tile are counted exactly, and those beyond it only lend their opinions. Whatever a
 * window's clues prove, the whole board's prove too, so this finds certainties as well.
 */
import { Size, colOf, rowOf } from '../../engine/grid';
import { Beliefs } from './beliefs';
import { Budget } from '../budget';
import { Box, Clue, Component, Group } from './frontier';
import { buildGraph } from './graph';
import { graphModel } from './tilt';
import { waysToFill } from './weights';

const TILE = 4;
const MARGIN = 3;
/** Building a window's graph is only part of the work. */
const STEPS_PER_CLUE = 500;

interface Window extends Component {
  /** For each box, the odds that the tilt and the clues beyond the window give its cells. */
  readonly odds: ReadonlyMap<Box, number>;
}

/** The risks of as many of the component's boxes as the budget reaches. */
export function countWindows(
  size: Size,
  beliefs: Beliefs,
  tilt: number,
  budget: Budget,
): Group[] | 'contradiction' {
  const { clues } = beliefs.component;
  const estimates: Group[] = [];
  const proofs: Group[] = [];
  for (let top = 0; top < size.rows; top += TILE) {
    for (let left = 0; left < size.cols && budget.left > 0; left += TILE) {
      const isWithin = (cell: number, margin: number): boolean =>
        inSpan(rowOf(size, cell) - top, margin) && inSpan(colOf(size, cell) - left, margin);
      budget.spend(clues.length);
      const inside = [...clues.keys()].filter((clue) => isWithin(clues[clue].cell, MARGIN));
      if (!inside.length) continue;
      const groups = countWindow(cutWindow(beliefs, inside, tilt), budget);
      if (groups === 'contradiction') return groups;
      for (const group of groups) {
        if (group.risk === 0 || group.risk === 1) proofs.push(group);
        else if (isWithin(group.cells[0], 0)) estimates.push(group);
      }
    }
  }
  return [...estimates, ...proofs];
}

const inSpan = (offset: number, margin: number): boolean =>
  offset >= -margin && offset < TILE + margin;

function countWindow({ clues, boxes, odds }: Window, budget: Budget): Group[] | 'contradiction' {
  budget.spend(clues.length * STEPS_PER_CLUE);
  const graph = buildGraph(clues, boxes, budget);
  if (graph === 'contradiction') return graph;
  if (graph === 'over-budget') return [];
  return graphModel(graph, () => (box) => waysToFill(box.cells.length, odds.get(box) ?? 1))(1);
}

/** The part of a component that the `inside` clues see, with its boxes in reading order. */
function cutWindow(beliefs: Beliefs, inside: readonly number[], tilt: number): Window {
  const whole = beliefs.component.clues;
  const clues: Clue[] = inside.map((clue) => ({ ...whole[clue], boxes: [] }));
  const odds = new Map<Box, number>();
  for (const original of new Set(inside.flatMap((clue) => whole[clue].boxes))) {
    const touched = original.clues.map((clue) => inside.indexOf(clue)).filter((clue) => clue >= 0);
    const box = { cells: original.cells, clues: touched };
    for (const clue of touched) clues[clue].boxes.push(box);
    odds.set(
      box,
      beliefs.oddsOf(original, tilt, (clue) => !inside.includes(clue)),
    );
  }
  return { clues, boxes: [...odds.keys()].sort((a, b) => a.cells[0] - b.cells[0]), odds };
}
