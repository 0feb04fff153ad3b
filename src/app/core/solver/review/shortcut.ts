import { isOpen } from '../../engine/cell';
import { Game } from '../../engine/game';
import { neighbours } from '../../engine/grid';
import { CellMove, Move } from '../../engine/move';
import { Position } from '../../engine/position';

/**
 * A game that opens the same cells as `before` has open, and then `cell`. That is all that a proof
 * depends on, and its log is no longer than the board, where a file's can be half a million moves.
 */
export function shortcutTo(game: Game, before: Position, cell: number): Game {
  const { cells } = before;
  const all = [...cells.keys()];
  // Only a flag can have kept a cell covered beside an empty one, and it must do so again.
  const flagged = all.filter(
    (other) => !isOpen(cells[other]) && neighbours(before, other).some((near) => cells[near] === 0),
  );
  const each = (kind: CellMove['kind'], targets: number[]): Move[] =>
    targets.map((target) => ({ kind, cell: target, at: 0 }));
  const open = all.filter((other) => isOpen(cells[other]));
  const moves = [
    ...each('mark', flagged),
    ...each('open', open),
    ...each('mark', flagged),
    ...each('open', [cell]),
  ];
  return { ...game, moves };
}
