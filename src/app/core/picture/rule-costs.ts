import { COVERED, FLAG } from '../engine/cell';
import { NeighbourTable } from '../engine/grid';
import { sumBy, uniq } from 'es-toolkit';

/** Costs are minus the logarithm of a chance. This one stands for what can't happen. */
export const IMPOSSIBLE = 12;
const WRONG_FLAG = 6;
/** Players flag beside numbers. */
const LONE_FLAG = 2;
/** A cascade leaves nothing covered beside a zero. */
const UNFINISHED_CASCADE = 7;
/** Any number fits among enough covered cells, so a reading that needs fewer says more. */
const COVERED_NEIGHBOUR = 0.3;

/** How unlikely a cell's number or flag is, among these neighbours. */
export function ruleCost(cells: Uint8Array, table: NeighbourTable, cell: number): number {
  const number = cells[cell];
  if (number === COVERED) return 0;
  let flags = 0;
  let covered = 0;
  for (const near of table[cell]) {
    if (cells[near] === FLAG) flags++;
    else if (cells[near] === COVERED) covered++;
  }
  if (number === FLAG) return flags + covered === table[cell].length ? LONE_FLAG : 0;
  if (number > flags + covered) return IMPOSSIBLE;
  if (number === 0 && covered) return UNFINISHED_CASCADE;
  return number < flags ? WRONG_FLAG : covered * COVERED_NEIGHBOUR;
}

/** Enough numbers around an area that covered cells would seldom leave them all satisfied. */
const MANY_NUMBERS = 3;

/** The areas read as covered that the rules would much rather have as zeros. */
export function likelyZeros(cells: Uint8Array, table: NeighbourTable): number[] {
  const seen = new Set<number>();
  return [...cells.keys()].flatMap((first) => {
    if (cells[first] !== COVERED || seen.has(first)) return [];
    const area = new Set([first]);
    for (const cell of area)
      for (const near of table[cell]) if (cells[near] === COVERED) area.add(near);
    for (const cell of area) seen.add(cell);
    const opened = cells.map((code, cell) => (area.has(cell) ? 0 : code));
    const reach = uniq([...area].flatMap((cell) => [cell, ...table[cell]]));
    const gain = sumBy(
      reach,
      (cell) => ruleCost(cells, table, cell) - ruleCost(opened, table, cell),
    );
    return gain > MANY_NUMBERS ? [...area] : [];
  });
}
