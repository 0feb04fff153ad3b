import { isOpen } from '../../engine/cell';
import { Size, colOf, neighbourTable, rowOf } from '../../engine/grid';
import { Shown } from './proof';
import { View } from '../view';

/** Exactly `value` of `covered` are mines. */
export interface Clue extends Shown {
  readonly covered: readonly number[];
}

/** The covered cells that are decided: true for a mine and false for a safe cell. */
export type Facts = ReadonlyMap<number, boolean>;

/** Every open cell that touches a covered one. */
export function cluesOf(view: View, among: Iterable<number> = view.cells.keys()): Clue[] {
  const table = neighbourTable(view);
  const isCovered = (cell: number): boolean => !isOpen(view.cells[cell]);
  const clues: Clue[] = [];
  for (const cell of among) {
    if (isCovered(cell) || !table[cell].some(isCovered)) continue;
    clues.push({ cell, value: view.cells[cell], covered: table[cell].filter(isCovered) });
  }
  return clues;
}

export function countCovered({ cells }: View): number {
  return cells.reduce((count, code) => count + Number(!isOpen(code)), 0);
}

export const shown = ({ cell, value }: Shown): Shown => ({ cell, value });

/** The clues that touch each covered cell. */
export function cluesByCell(clues: readonly Clue[]): Map<number, Clue[]> {
  const byCell = new Map<number, Clue[]>();
  for (const clue of clues) {
    for (const cell of clue.covered) {
      const touching = byCell.get(cell);
      if (touching) touching.push(clue);
      else byCell.set(cell, [clue]);
    }
  }
  return byCell;
}

/** What the clues still say once `facts` are taken out. A clue with no cell left is dropped. */
export function remainders(clues: readonly Clue[], facts: Facts): Clue[] {
  return clues
    .filter(({ covered }) => covered.some((cell) => !facts.has(cell)))
    .map(({ cell, value, covered }) => ({
      cell,
      value: value - covered.filter((near) => facts.get(near)).length,
      covered: covered.filter((near) => !facts.has(near)),
    }));
}

/** The clues that shared cells link to `start`, nearest first. */
export function linkedClues(byCell: ReadonlyMap<number, readonly Clue[]>, start: number): Clue[] {
  const linked = new Set(byCell.get(start));
  for (const clue of linked) {
    for (const cell of clue.covered) byCell.get(cell)?.forEach((next) => linked.add(next));
  }
  return [...linked];
}

export function cellsKnownAs(facts: Facts, isMine: boolean): number[] {
  return [...facts.keys()].filter((cell) => facts.get(cell) === isMine);
}

/** In cells. Everything is equally near to `OFF_GRID`. */
export function distance(size: Size, from: number, to: number): number {
  if (from < 0) return 0;
  return Math.hypot(rowOf(size, from) - rowOf(size, to), colOf(size, from) - colOf(size, to));
}

/** The items by rising cost, ties keeping their order. */
export function cheapestFirst<T>(items: readonly T[], costOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, cost: costOf(item) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ item }) => item);
}
