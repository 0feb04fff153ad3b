import { FLAG, canOpen, isOpen } from '../../../core/engine/cell';
import { GAME_VERSION, Game } from '../../../core/engine/game';
import { neighbours } from '../../../core/engine/grid';
import { Layout, layoutToHex } from '../../../core/engine/layout';
import { CellMove, Move } from '../../../core/engine/move';
import type { View } from '../../../core/solver/view';
import { GameSource } from '../../../core/variants/source-table';

/** A game that starts at this position, which must be one that play can reach. */
export function exerciseSource(position: View & { readonly layout: Layout }): GameSource {
  const { rows, cols, mines, cells, layout } = position;
  const spec = { rows, cols, mines };
  const each = (kind: CellMove['kind'], isWanted: (cell: number) => boolean): Move[] =>
    [...cells.keys()].filter(isWanted).map((cell) => ({ kind, cell, at: 0 }));
  // In a real game, a flag that has since gone may have stopped a cascade.
  const stopsCascade = (cell: number): boolean =>
    canOpen(cells[cell]) && neighbours(spec, cell).some((near) => cells[near] === 0);
  const moves = [
    ...each('mark', (cell) => cells[cell] === FLAG || stopsCascade(cell)),
    ...each('open', (cell) => isOpen(cells[cell])),
    ...each('mark', stopsCascade),
  ];
  const hex = layoutToHex(layout);
  const rules = { ...spec, mode: 'classic', questionMarks: false } as const;
  const log: Game = { version: GAME_VERSION, id: 'exercise', rules, layout: hex, moves };
  return { kind: 'practice', spec, marks: false, layout: hex, log };
}
