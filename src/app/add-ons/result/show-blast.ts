import type { Board } from '../../board/board';
import { neighbours } from '../../core/engine/grid';
import { Position } from '../../core/engine/position';

/** Scrolls no further than it takes to show the exploded mines and their neighbours. */
export function showBlast(board: Board, position: Position): void {
  const { outcome } = position;
  if (outcome.kind !== 'exploded') return;
  board.show(outcome.exploded.flatMap((cell) => [cell, ...neighbours(position, cell)]));
}
