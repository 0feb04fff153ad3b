// ZiNi estimates the fewest clicks that clear a board when its mines are known. It is greedy: a
// safe cell's gain is the 3BV that a chord there would solve, less the clicks that the chord costs.
// Take the best gain while it is at least 0, and otherwise click the first unsolved piece of 3BV.
// "First" is column by column. A click changes only the gains beside the cells that it changes,
// so the others are kept.
import { apply } from '../apply';
import { COVERED, isOpen } from '../cell';
import { Game, firstPosition } from '../game';
import { cellCount, neighbourTable } from '../grid';
import { CellMove } from '../move';
import { boardWork } from './board-work';

const NO_WORK = -1;
const NEVER = -128;

/** The ZiNi of a game's board; 0 until its mines are laid. */
export function ziniOf(game: Game): number {
  let position = firstPosition(game);
  const { layout, rows, cols } = position;
  if (!layout) return 0;
  const table = neighbourTable(position);
  const length = cellCount(position);
  const byColumn = Int32Array.from(
    { length },
    (_, rank) => (rank % rows) * cols + Math.floor(rank / rows),
  );

  // The piece of 3BV that opening each cell solves, named by its first cell.
  const pieces = new Int32Array(length).fill(NO_WORK);
  const { openings, islands } = boardWork(position, layout);
  for (const zeros of openings) for (const cell of zeros) pieces[cell] = zeros[0];
  for (const cell of islands.flat()) pieces[cell] = cell;

  const isUnsolved = (cell: number): boolean =>
    pieces[cell] !== NO_WORK && !isOpen(position.cells[cell]);
  const missingFlags = (cell: number): number[] =>
    table[cell].filter((near) => layout[near] && position.cells[near] === COVERED);
  const gainOf = (cell: number): number => {
    if (layout[cell]) return NEVER;
    const solved = new Set([cell, ...table[cell]].filter(isUnsolved).map((near) => pieces[near]));
    return solved.size - missingFlags(cell).length - (isOpen(position.cells[cell]) ? 1 : 2);
  };
  const gains = Int8Array.from({ length }, (_, cell) => gainOf(cell));

  let clicks = 0;
  const click = (kind: CellMove['kind'], cell: number): void => {
    position = apply(position, { kind, cell });
    clicks++;
    const changed = position.outcome.kind === 'opened' ? position.outcome.opened : [cell];
    for (const near of new Set(changed.flatMap((it) => [it, ...table[it]])))
      gains[near] = gainOf(near);
  };

  let solvedUpTo = 0;
  while (position.safeLeft > 0) {
    const best = firstHighest(gains, byColumn);
    if (gains[best] >= 0) {
      if (!isOpen(position.cells[best])) click('open', best);
      for (const mine of missingFlags(best)) click('mark', mine);
      click('chord', best);
    } else {
      while (!isUnsolved(byColumn[solvedUpTo])) solvedUpTo++;
      click('open', byColumn[solvedUpTo]);
    }
  }
  return clicks;
}

function firstHighest(gains: Int8Array, order: Int32Array): number {
  let best = order[0];
  let highest = gains[best];
  for (let rank = 1; rank < order.length; rank++) {
    if (gains[order[rank]] > highest) {
      best = order[rank];
      highest = gains[best];
    }
  }
  return best;
}
