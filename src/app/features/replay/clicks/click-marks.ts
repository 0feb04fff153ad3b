import type { WasteKind } from '../../../core/coach/clicks/waste';
import type { CellMove } from '../../../core/engine/move';

export type MarkKind = `wasted-${WasteKind}` | CellMove['kind'] | 'next';

/** Outlines from the middle of a cell 16 wide, which leave its number to be read. */
const CIRCLE = 'm-6.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0';
const SQUARE = 'm-6.5-6.5h13v13h-13z';

export const MARK_SHAPES: Readonly<Record<MarkKind, string>> = {
  open: CIRCLE,
  chord: SQUARE,
  mark: 'm-3-4.5l7 4.5l-7 4.5z',
  next: 'm-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0',
  'wasted-open': 'm-6.5-6.5l3 3m7 7l3 3m0-13l-3 3m-7 7l-3 3',
  'wasted-chord': SQUARE,
  'wasted-mark': 'm0-7.5l7.5 7.5l-7.5 7.5l-7.5-7.5z',
  'wasted-unused-flag': CIRCLE,
};
