import { FLAG, isOpen } from '../../../core/engine/cell';
import { GAME_VERSION, Game } from '../../../core/engine/game';
import { Layout, layoutToHex } from '../../../core/engine/layout';
import { Move } from '../../../core/engine/move';
import type { View } from '../../../core/solver/view';
import { GameSource } from '../../../game/game-source';

/** A game that starts at this position, which must be one that play can reach. */
export function exerciseSource(position: View & { readonly layout: Layout }): GameSource {
  const { rows, cols, mines, cells, layout } = position;
  const spec = { rows, cols, mines };
  const moves = [...cells].flatMap((code, cell): Move[] => {
    if (code === FLAG) return [{ kind: 'mark', cell, at: 0 }];
    return isOpen(code) ? [{ kind: 'open', cell, at: 0 }] : [];
  });
  const hex = layoutToHex(layout);
  const rules = { ...spec, mode: 'classic', questionMarks: false } as const;
  const log: Game = { version: GAME_VERSION, id: 'exercise', rules, layout: hex, moves };
  return { kind: 'practice', from: 'practice', spec, marks: false, layout: hex, log };
}
