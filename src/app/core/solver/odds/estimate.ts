/**
 * The odds of a board that costs too much to count. The mine total gives way to a tilt, so that each
 * component can be taken alone. Those that are cheap enough are counted, and the others are
 * estimated by belief propagation and then sharpened window by window.
 */
import { Size } from '../../engine/grid';
import { Beliefs } from './beliefs';
import { Budget } from '../budget';
import { Box, Frontier, Group } from './frontier';
import { buildGraph } from './graph';
import { Knowledge } from './knowledge';
import { mineBounds } from './mine-bounds';
import { orderBoxes } from './order';
import { Model, fitTilt, freeRisk, graphModel } from './tilt';
import { countWindows } from './windows';

/** Further work, as parts of the budget that the failed count has spent. */
const COMPONENTS_SHARE = 0.05;
const WINDOWS_SHARE = 0.4;
const BOUNDS_SHARE = 0.25;

/** The risk of every unknown cell. Where a cell is in two groups, the later one is better. */
export function estimate(
  size: Size,
  known: Knowledge,
  frontier: Frontier,
  steps: number,
): Group[] | 'contradiction' {
  if (!mayHoldTotal(known, frontier)) return 'contradiction';
  if (!isWithinBounds(known, frontier, steps * BOUNDS_SHARE)) return 'contradiction';
  const models: Model[] = [];
  const tangled: Beliefs[] = [];
  const budget = new Budget(steps * COMPONENTS_SHARE);
  const smallestFirst = [...frontier.components].sort((a, b) => a.boxes.length - b.boxes.length);
  for (const component of smallestFirst) {
    const graph = buildGraph(component.clues, orderBoxes(component, budget), budget);
    if (graph === 'contradiction') return graph;
    if (graph === 'over-budget') tangled.push(new Beliefs(component));
    else models.push(graphModel(graph));
  }
  for (const beliefs of tangled) models.push((tilt) => beliefs.relax(tilt));

  const tilt = fitTilt(models, frontier.free.length, known.minesLeft);
  const groups = [
    [{ cells: frontier.free, risk: freeRisk(tilt) }],
    ...models.map((model) => model(tilt)),
  ];
  const windowBudget = new Budget(steps * WINDOWS_SHARE);
  for (const beliefs of tangled) {
    const sharper = countWindows(size, beliefs, tilt, windowBudget);
    if (sharper === 'contradiction') return sharper;
    groups.push(sharper);
  }
  return groups.flat();
}

/** Clues that share no cell need their mines, and their safe cells, all at once. */
function mayHoldTotal({ minesLeft, unknown }: Knowledge, { components }: Frontier): boolean {
  const taken = new Set<Box>();
  let mines = 0;
  let safe = 0;
  for (const { owed, room, boxes } of components.flatMap(({ clues }) => clues)) {
    if (boxes.some((box) => taken.has(box))) continue;
    for (const box of boxes) taken.add(box);
    mines += owed;
    safe += room - owed;
  }
  return mines <= minesLeft && safe <= unknown - minesLeft;
}

function isWithinBounds(
  { minesLeft }: Knowledge,
  { components, free }: Frontier,
  steps: number,
): boolean {
  const clues = components
    .flatMap((component) => component.clues)
    .map(({ owed, boxes }) => ({ value: owed, covered: boxes.flatMap(({ cells }) => cells) }));
  const { min, max } = mineBounds(clues, steps);
  return min <= max && min <= minesLeft && minesLeft <= max + free.length;
}
