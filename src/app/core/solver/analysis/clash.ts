/**
 * Says why no layout fits a view. A slip of the hand is nearly always local, so the clues are
 * checked in small overlapping squares, then in larger ones, then in whole linked groups. The first
 * set that can't be met is cut down until it needs every clue in it. If the clues can all be met,
 * the mine total is at fault.
 */
import { range } from 'es-toolkit';
import { isOpen } from '../../engine/cell';
import { OFF_GRID, cellAt, neighbourTable } from '../../engine/grid';
import { Budget } from '../budget';
import { mineBounds } from '../odds/mine-bounds';
import { allowedMineCounts } from '../proof/proof-check';
import { Clue, cluesByCell, cluesOf, countCovered, linkedClues } from '../proof/proof-clues';
import { View } from '../view';

export type Clash =
  /** A number that is larger than the count of covered cells beside it. */
  | { readonly kind: 'no-room'; readonly cells: readonly [number]; readonly room: number }
  /** Numbers that can't all be met, whatever the total. In reading order. */
  | { readonly kind: 'clues'; readonly cells: readonly number[] }
  /** No total between the view's own and `nearest` fits. `fits` if `nearest` is known to. */
  | {
      readonly kind: 'too-few' | 'too-many' | 'between';
      readonly nearest: number;
      readonly fits: boolean;
    }
  /** The work ran out. */
  | { readonly kind: 'untraced' };

const SQUARE_SIDES = [4, 8, 16];
const STEPS_PER_CHECK = 300_000;
const STEPS_PER_STAGE = 2_000_000;
/** For each clue, so that many groups cost no more than one. */
const BOUND_STEPS_PER_CLUE = 40_000;

/** For a view that no layout fits. */
export function findClash(view: View): Clash {
  const crowded = numberWithoutRoom(view);
  if (crowded) return crowded;
  const clues = cluesOf(view);
  for (const side of SQUARE_SIDES) {
    const budget = new Budget(STEPS_PER_STAGE);
    for (const square of cluesBySquare(view, clues, side)) {
      if (mineCountsOf(square, budget) === 0n) return fewestClashing(square);
    }
  }
  const budget = new Budget(STEPS_PER_STAGE);
  const byCell = cluesByCell(clues);
  let totals = countsFrom(0, countCovered(view) - byCell.size);
  let isExact = true;
  for (const group of linkedGroups(clues, byCell)) {
    const counts = mineCountsOf(group, budget);
    if (counts === 0n) return fewestClashing(group);
    isExact &&= counts !== undefined;
    totals = sumsOf(totals, counts ?? roughCountsOf(group));
  }
  return blameTotal(view.mines, listOf(totals), isExact);
}

function numberWithoutRoom(view: View): Clash | undefined {
  const table = neighbourTable(view);
  for (const [cell, code] of view.cells.entries()) {
    if (!isOpen(code)) continue;
    const room = table[cell].filter((near) => !isOpen(view.cells[near])).length;
    if (code > room) return { kind: 'no-room', cells: [cell], room };
  }
  return undefined;
}

/** One tangled set may not use up the work of all the others. */
function mineCountsOf(clues: readonly Clue[], budget: Budget): bigint | undefined {
  if (budget.left <= 0) return undefined;
  const share = new Budget(STEPS_PER_CHECK);
  const counts = allowedMineCounts(clues, share);
  budget.spend(share.spent);
  return counts;
}

function* cluesBySquare(view: View, clues: readonly Clue[], side: number): Generator<Clue[]> {
  const clueAt = new Map(clues.map((clue) => [clue.cell, clue]));
  const startsIn = (length: number): number[] => range(0, Math.max(1, length - side / 2), side / 2);
  for (const top of startsIn(view.rows)) {
    for (const left of startsIn(view.cols)) {
      yield range(side * side)
        .map((index) => cellAt(view, top + Math.floor(index / side), left + (index % side)))
        .flatMap((cell) => (cell === OFF_GRID ? [] : (clueAt.get(cell) ?? [])));
    }
  }
}

function linkedGroups(clues: readonly Clue[], byCell: Map<number, Clue[]>): Clue[][] {
  const left = new Set(clues);
  const groups: Clue[][] = [];
  for (const { covered } of left) {
    const group = linkedClues(byCell, covered[0]);
    for (const clue of group) left.delete(clue);
    groups.push(group);
  }
  return groups.sort((a, b) => a.length - b.length);
}

/** Drops runs of clues that the clash can do without: long runs first, and at last single ones. */
function fewestClashing(clues: readonly Clue[]): Clash {
  const budget = new Budget(STEPS_PER_STAGE);
  let kept = clues;
  for (let run = kept.length >> 1; run >= 1; run >>= 1) {
    for (let start = 0; start < kept.length;) {
      const rest = [...kept.slice(0, start), ...kept.slice(start + run)];
      if (mineCountsOf(rest, budget) === 0n) kept = rest;
      else start += run;
    }
  }
  return { kind: 'clues', cells: kept.map(({ cell }) => cell).sort((a, b) => a - b) };
}

/** At least the counts that the clues allow: those that share no cell each need their own mines. */
function roughCountsOf(clues: readonly Clue[]): bigint {
  const taken = new Set<number>();
  let mines = 0;
  for (const { value, covered } of clues) {
    if (covered.some((cell) => taken.has(cell))) continue;
    for (const cell of covered) taken.add(cell);
    mines += value;
  }
  const bounds = mineBounds(clues, clues.length * BOUND_STEPS_PER_CLUE);
  const least = Math.max(mines, bounds.min);
  const most = Math.min(mines + cluesByCell(clues).size - taken.size, bounds.max);
  return least > most ? 0n : countsFrom(least, most);
}

function blameTotal(mines: number, totals: readonly number[], fits: boolean): Clash {
  if (!totals.length || totals.includes(mines)) return { kind: 'untraced' };
  const below = totals.findLast((total) => total < mines);
  const above = totals.find((total) => total > mines);
  if (below === undefined) return { kind: 'too-few', nearest: totals[0], fits };
  if (above === undefined) return { kind: 'too-many', nearest: below, fits };
  return { kind: 'between', nearest: mines - below <= above - mines ? below : above, fits };
}

// A set of counts is one number, with bit n set for the count n.

const countsFrom = (least: number, most: number): bigint =>
  (2n << BigInt(most)) - (1n << BigInt(least));

const listOf = (counts: bigint): number[] =>
  [...counts.toString(2)].reverse().flatMap((bit, count) => (bit === '1' ? [count] : []));

const sumsOf = (a: bigint, b: bigint): bigint =>
  listOf(b).reduce((sums, count) => sums | (a << BigInt(count)), 0n);
