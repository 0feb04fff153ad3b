import { QUESTION, isOpen } from '../engine/cell';
import { CellMove } from '../engine/move';
import { Position } from '../engine/position';
import { clueAt, taskAt } from './clue';

/** What the player did to a cell. Which move that is depends on the cell and the options. */
export interface Action extends Omit<CellMove, 'kind'> {
  readonly kind: CellMove['kind'] | 'click' | 'tap' | 'hold' | 'activate' | 'mark-key';
}

export interface ActionOptions {
  readonly flagMode: boolean;
  readonly clickChords: boolean;
  readonly tapChords: boolean;
  readonly markFlagsAround: boolean;
}

/**
 * The marks that flag a number's covered neighbours, when the action asks for that and they must
 * all be mines. A question mark takes two: one clears it.
 */
export function marksAround(
  { kind, cell }: Action,
  position: Position,
  { markFlagsAround }: ActionOptions,
): CellMove[] | undefined {
  const asks = kind === 'mark-key' || (markFlagsAround && (kind === 'mark' || kind === 'hold'));
  if (!asks || taskAt(position, cell) !== 'flag') return undefined;
  return clueAt(position, cell)
    ?.covered.flatMap((near) => (position.cells[near] === QUESTION ? [near, near] : near))
    .map((near) => ({ kind: 'mark', cell: near }));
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
    case 'mark-key':
      return 'mark';
    default:
      return kind;
  }
}
