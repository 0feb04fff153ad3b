// Lays the mines again, so that a move has the outcome that Fair or Strict promises.
import { minBy } from 'es-toolkit';
import { reveal } from '../../engine/apply';
import { canOpen } from '../../engine/cell';
import { colOf, rowOf } from '../../engine/grid';
import { Layout } from '../../engine/layout';
import { Position, isFinished } from '../../engine/position';
import { Random, seededRandom } from '../../engine/random';
import { Budget } from '../budget';
import { OPEN, UNKNOWN } from '../odds/knowledge';
import { Odds } from '../odds/solve';
import { quickOdds } from '../proof/explain';
import { drawLayout } from './draw-layout';
import { GuessRule, fateOf, knowledgeOf } from '../guess/fate';

export interface Relaying {
  readonly rule: GuessRule;
  readonly position: Position;
  /** The cell to open, or a chord's cells. */
  readonly targets: readonly number[];
  readonly seed: string;
}

const DRAW_STEPS = 4_000_000;
/** Where the whole board is too dear to count, only the clues' cells this near are laid again. */
const REACHES = [Infinity, 6, 4, 2];

/** Judges the targets one at a time, safest first. Returns undefined if the mines stay put. */
export function relay({ rule, position: before, targets, seed }: Relaying): Layout | undefined {
  let position = before;
  while (!isFinished(position)) {
    const left = targets.filter((cell) => canOpen(position.cells[cell]));
    if (!left.length) break;
    const odds = quickOdds(position);
    const cell = minBy(left, (each) => odds.probabilities[each]) ?? left[0];
    const isMine = position.layout?.[cell] === 1;
    // Fair never puts a mine under a cell, so a safe one needs no judging.
    const fate = rule === 'fair' && !isMine ? 'chance' : fateOf(rule, position, odds, cell);
    if (fate === (isMine ? 'safe' : 'loses')) {
      const random = seededRandom(`${seed}/${position.safeLeft}/${cell}`);
      position = { ...position, layout: flipped(position, odds, cell, random) ?? position.layout };
    }
    position = reveal(position, [cell]);
  }
  return position.layout === before.layout ? undefined : position.layout;
}

/** A layout that fits every open number, in which the cell is the opposite of what it is. */
function flipped(position: Position, odds: Odds, cell: number, random: Random): Layout | undefined {
  const isMine = (at: number): boolean => position.layout?.[at] === 1;
  const distanceTo = (at: number): number =>
    Math.max(
      Math.abs(rowOf(position, at) - rowOf(position, cell)),
      Math.abs(colOf(position, at) - colOf(position, cell)),
    );
  for (const reach of REACHES) {
    const known = knowledgeOf(position, odds);
    const { status, table } = known;
    if (status[cell] !== UNKNOWN) return undefined;
    known.settle(cell, !isMine(cell));
    for (let at = 0; reach < Infinity && at < status.length; at++) {
      const isFar = status[at] === UNKNOWN && distanceTo(at) > reach;
      if (isFar && table[at].some((near) => status[near] === OPEN)) known.settle(at, isMine(at));
    }
    const layout = drawLayout(known, new Budget(DRAW_STEPS), random);
    if (layout !== 'over-budget') return layout === 'contradiction' ? undefined : layout;
  }
  return undefined;
}
