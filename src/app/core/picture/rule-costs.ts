import { COVERED, FLAG } from '../engine/cell';
import { NeighbourTable } from '../engine/grid';

/** Costs are minus the logarithm of a chance. This one stands for what can't happen. */
export const IMPOSSIBLE = 12;
const WRONG_FLAG = 6;
/** A cascade leaves nothing covered beside a zero. */
const UNFINISHED_CASCADE = 7;
/** Any number fits among enough covered cells, so a reading that needs fewer says more. */
const COVERED_NEIGHBOUR = 0.3;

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
  return number < flags ? WRONG_FLAG : covered * COVERED_NEIGHBOUR;
}
