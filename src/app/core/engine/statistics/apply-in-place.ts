import { apply } from '../apply';
import { OFF_GRID } from '../grid';
import { CellMove, NoteMove } from '../move';
import { Position } from '../position';

/**
 * `apply` for a caller that runs through a log and keeps no earlier position: it may overwrite
 * `position.cells`. A file can hold a million marks, and a copy of the largest board for each
 * takes seconds. A mark involves one cell only, so here the rules get a board of that cell.
 */
export function applyInPlace(position: Position, move: CellMove | NoteMove): Position {
  if (move.kind !== 'mark' || move.cell === OFF_GRID) return apply(position, move);
  const { cells } = position;
  const next = apply({ ...position, cells: Uint8Array.of(cells[move.cell]) }, MARK_FIRST_CELL);
  cells[move.cell] = next.cells[0];
  return { ...next, cells };
}

const MARK_FIRST_CELL: CellMove = { kind: 'mark', cell: 0 };
