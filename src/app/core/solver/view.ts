import { BoardSpec } from '../engine/levels';

/**
 * All that the solver may know: the size, the mine total and a `CellCode` for each cell.
 * Any cell that isn't open counts as covered, since a flag is only the player's opinion.
 */
export interface View extends BoardSpec {
  readonly cells: Uint8Array;
}
