/**
 * Coin tosses. Two cells side by side with one mine between them can never be told apart if every
 * cell that sees only one of them is a mine. The same goes for the two diagonals of a square.
 * Half of such layouts are lost whatever the player does, so a guess that settles the matter risks
 * less than it seems to, and a toss that is sure to come is best taken at once, for what it shows.
 */
import { Size, cellAt, colOf, rowOf, OFF_GRID } from '../../engine/grid';
import { Budget } from '../budget';
import { Knowledge, MINED, UNKNOWN } from '../odds/knowledge';
import { Outlook, whatIf } from './what-if';

type Offsets = readonly (readonly [row: number, col: number])[];

interface Shape<Cells> {
  /** The mines are either all of `heads` or all of `tails`. */
  readonly heads: Cells;
  readonly tails: Cells;
  /** The cells whose numbers would tell which. */
  readonly witnesses: Cells;
}

// prettier-ignore
const SHAPES: readonly Shape<Offsets>[] = [
  { heads: [[0, 0]], tails: [[0, 1]], witnesses: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { heads: [[0, 0]], tails: [[1, 0]], witnesses: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  { heads: [[0, 0], [1, 1]], tails: [[0, 1], [1, 0]], witnesses: [[-1, -1], [-1, 2], [2, -1], [2, 2]] },
];

/** A toss that needs more unproven mines around it than this is too unlikely to matter. */
const MAX_UNKNOWN_WITNESSES = 2;
const TOLERANCE = 1e-9;

export interface Tosses {
  /** A cell that is a mine only when it is part of a toss, so that opening it costs nothing. */
  readonly forced?: number;
  /** For each cell, the share of layouts that would be lost in tosses which opening it rules out. */
  readonly spared: Float64Array;
}

export function findTosses(size: Size, outlook: Outlook, budget: Budget): Tosses {
  const { known, risks } = outlook;
  const spared = new Float64Array(risks.length);
  for (const { heads, tails, witnesses } of possibleTosses(size, known)) {
    const supposed = known.copy();
    for (const cell of [...heads, ...witnesses]) supposed.settle(cell, true);
    for (const cell of tails) supposed.settle(cell, false);
    const lost = whatIf(outlook, supposed, budget)?.chance;
    if (!lost) continue;
    const forced = [...heads, ...tails].find((cell) => lost > risks[cell] * (1 - TOLERANCE));
    if (forced !== undefined) return { forced, spared };
    for (const cell of [...heads, ...tails, ...witnesses]) spared[cell] += lost;
  }
  return { spared };
}

/** Each place where a shape fits, with only those witnesses that are not yet proven mines. */
function possibleTosses(size: Size, { status, unknownNear }: Knowledge): Shape<number[]>[] {
  const found: Shape<number[]>[] = [];
  const isUnknown = (cell: number): boolean => status[cell] === UNKNOWN;
  const mayTell = (cell: number): boolean => cell !== OFF_GRID && status[cell] !== MINED;
  for (let cell = 0; cell < status.length; cell++) {
    // With eight unknown neighbours, a cell is in the open, where no toss is near.
    if (!isUnknown(cell) || unknownNear[cell] === 8) continue;
    const row = rowOf(size, cell);
    const col = colOf(size, cell);
    const place = (offsets: Offsets): number[] =>
      offsets.map((offset) => cellAt(size, row + offset[0], col + offset[1]));
    for (const shape of SHAPES) {
      const witnesses = place(shape.witnesses).filter(mayTell);
      if (witnesses.length > MAX_UNKNOWN_WITNESSES || !witnesses.every(isUnknown)) continue;
      const heads = place(shape.heads);
      const tails = place(shape.tails);
      if (heads.every(isUnknown) && tails.every(isUnknown)) found.push({ heads, tails, witnesses });
    }
  }
  return found;
}
