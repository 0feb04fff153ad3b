import { range } from 'es-toolkit';
import { COVERED, FLAG } from '../engine/cell';
import { NeighbourTable } from '../engine/grid';

/** Costs are minus the logarithm of a chance. This one stands for what can't happen. */
export const IMPOSSIBLE = 12;
const WRONG_FLAG = 6;
/** A cascade leaves nothing covered beside a zero. */
const UNFINISHED_CASCADE = 7;
const MINE_SHARE = 0.35;

const choose = (n: number, k: number): number => (k ? (choose(n - 1, k - 1) * n) / k : 1);

/** By the number of covered neighbours, and then of the mines among them. */
const COSTS = range(9).map((covered) =>
  range(covered + 1).map((mines) =>
    Math.min(
      3,
      -Math.log(
        choose(covered, mines) * MINE_SHARE ** mines * (1 - MINE_SHARE) ** (covered - mines),
      ),
    ),
  ),
);

/** How unlikely a cell's number is, among these neighbours. */
export function ruleCost(cells: Uint8Array, table: NeighbourTable, cell: number): number {
  const number = cells[cell];
  if (number > 8) return 0;
  let flags = 0;
  let covered = 0;
  for (const near of table[cell]) {
    if (cells[near] === FLAG) flags++;
    else if (cells[near] === COVERED) covered++;
  }
  if (number > flags + covered) return IMPOSSIBLE;
  if (number === 0 && covered) return UNFINISHED_CASCADE;
  return number < flags ? WRONG_FLAG : COSTS[covered][number - flags];
}
