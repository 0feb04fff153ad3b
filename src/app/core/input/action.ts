import { isOpen } from '../engine/cell';
import { CellMove } from '../engine/move';
import { Position } from '../engine/position';

/** What the player did to a cell. Which move that is depends on the cell and the options. */
export interface Action extends Omit<CellMove, 'kind'> {
  readonly kind: CellMove['kind'] | 'click' | 'tap' | 'hold' | 'activate';
}

export interface ActionOptions {
  readonly flagMode: boolean;
  readonly clickChords: boolean;
  readonly tapChords: boolean;
}

export function moveFor(action: Action, position: Position, options: ActionOptions): CellMove {
  const onNumber = isOpen(position.cells[action.cell]);
  return { ...action, kind: kindOf(action.kind, onNumber, options) };
}

function kindOf(
  kind: Action['kind'],
  onNumber: boolean,
  { flagMode, clickChords, tapChords }: ActionOptions,
): CellMove['kind'] {
  const primary = (chords: boolean): CellMove['kind'] => {
    if (onNumber) return chords ? 'chord' : 'open';
    return flagMode ? 'mark' : 'open';
  };
  switch (kind) {
    case 'click':
      return primary(clickChords || (flagMode && tapChords));
    case 'tap':
      return primary(tapChords);
    case 'hold':
      if (!flagMode) return 'mark';
      return onNumber && tapChords ? 'chord' : 'open';
    case 'activate':
      return onNumber ? 'chord' : 'open';
    default:
      return kind;
  }
}
