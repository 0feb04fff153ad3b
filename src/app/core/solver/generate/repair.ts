/**
 * Changes a layout where logic is stuck on it, so that play can go on.
 *
 * The usual change makes one clue decisive, by emptying or filling its unknown neighbours and
 * trading the difference with cells that no clue sees yet. Late in a game, or behind a wall of
 * mines, there is nothing to trade with. Then a proven mine has to move, and play starts over.
 */
import { Random } from '../../engine/random';
import { Knowledge, MINED, OPEN, UNKNOWN } from '../odds/knowledge';
import { Playout } from './playout';

/** Makes one clue decisive, so that the playout can advance. False if no clue can be made so. */
export function loosenClue(playout: Playout, density: number, random: Random): boolean {
  const { known, layout } = playout;
  const clues = cellsWhere(known, (cell) => known.isLiveClue(cell));
  if (!clues.length) return false;
  // Emptying alone would sweep the mines into the last corner, so fill when they gather.
  const isCrowded = known.minesLeft > density * known.unknown;
  const unknown = cellsWhere(known, (cell) => known.status[cell] === UNKNOWN);
  for (const fill of [isCrowded, !isCrowded]) {
    const wanted = Number(fill);
    const around = known.table[cheapestClue(known, clues, fill, random)];
    const wrong = around.filter(
      (cell) => known.status[cell] === UNKNOWN && layout[cell] !== wanted,
    );
    const partners = unknown.filter((cell) => layout[cell] === wanted && !around.includes(cell));
    if (partners.length < wrong.length) continue;
    const unseen = partners.filter((cell) => !touches(known, cell, OPEN));
    const pool = unseen.length < wrong.length ? partners : unseen;
    for (const cell of wrong) {
      const partner = take(pool, random);
      if (fill) playout.moveMine(partner, cell);
      else playout.moveMine(cell, partner);
    }
    return true;
  }
  return false;
}

/**
 * Moves a proven mine, if possible from the wall around the unknown cells, onto a safe cell among
 * them. That ends the playout. False if no mine has been proven.
 */
export function breachWall({ known, layout }: Playout, random: Random): boolean {
  const mines = cellsWhere(known, (cell) => known.status[cell] === MINED);
  if (!mines.length) return false;
  const wall = mines.filter((cell) => touches(known, cell, UNKNOWN) && touches(known, cell, OPEN));
  const hidden = cellsWhere(known, (cell) => known.status[cell] === UNKNOWN && !layout[cell]);
  // Always taking from the wall can swap the same two cells back and forth for ever.
  const fromWall = wall.length > 0 && random(2) === 0;
  layout[take(fromWall ? wall : mines, random)] = 0;
  layout[take(hidden, random)] = 1;
  return true;
}

/** One of the clues that the fewest moved mines would fill, or empty. */
function cheapestClue(
  { owed, unknownNear }: Knowledge,
  clues: readonly number[],
  fill: boolean,
  random: Random,
): number {
  const costs = clues.map((clue) => (fill ? unknownNear[clue] - owed[clue] : owed[clue]));
  const least = Math.min(...costs);
  const cheapest = clues.filter((_, index) => costs[index] === least);
  return take(cheapest, random);
}

function cellsWhere({ status }: Knowledge, test: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < status.length; cell++) if (test(cell)) cells.push(cell);
  return cells;
}

function touches({ table, status }: Knowledge, cell: number, wanted: number): boolean {
  return table[cell].some((near) => status[near] === wanted);
}

function take(cells: number[], random: Random): number {
  return cells.splice(random(cells.length), 1)[0];
}
