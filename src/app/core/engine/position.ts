import { COVERED, FLAG, canOpen } from './cell';
import { Size, cellCount, neighbours } from './grid';
import { Layout } from './layout';
import { BoardSpec } from './levels';
import { CellMove } from './move';

export type Status = 'ready' | 'playing' | 'won' | 'lost';

/** What the last move did. */
export type Outcome =
  | { readonly kind: 'none' | 'marked' }
  | { readonly kind: 'opened'; readonly opened: readonly number[] }
  | {
      readonly kind: 'exploded';
      readonly opened: readonly number[];
      readonly exploded: readonly number[];
    }
  | { readonly kind: 'wrong-count'; readonly needs: number; readonly has: number }
  | { readonly kind: 'refused'; readonly why: NoEffect };

export type NoEffect = 'off-grid' | 'flagged' | 'already-open' | 'not-open' | 'nothing-to-open';

/** A board at one moment of a game. Never changed: `apply` returns the next one. */
export interface Position extends BoardSpec {
  /** Absent until the mines are laid. */
  readonly layout?: Layout;
  /** A `CellCode` for each cell: all that the player sees. */
  readonly cells: Uint8Array;
  readonly status: Status;
  readonly questionMarks: boolean;
  /** Flags that the player placed, without those that a win adds. */
  readonly flags: number;
  readonly safeLeft: number;
  readonly outcome: Outcome;
}

export function startPosition(
  { rows, cols, mines, questionMarks }: BoardSpec & { readonly questionMarks: boolean },
  layout?: Layout,
): Position {
  const count = cellCount({ rows, cols });
  return {
    rows,
    cols,
    mines,
    layout,
    cells: new Uint8Array(count).fill(COVERED),
    status: 'ready',
    questionMarks,
    flags: 0,
    safeLeft: count - mines,
    outcome: { kind: 'none' },
  };
}

export function isFinished({ status }: Position): boolean {
  return status === 'won' || status === 'lost';
}

export function minesLeft({ status, mines, flags }: Position): number {
  return status === 'won' ? 0 : mines - flags;
}

type Shown = Size & Pick<Position, 'cells'>;

export function flagsAround(position: Shown, cell: number): number {
  return neighbours(position, cell).filter((near) => position.cells[near] === FLAG).length;
}

/** The cells that an open or a chord is aimed at, whether or not the chord's flags add up. */
export function targetsOf(position: Shown, { kind, cell }: CellMove): number[] {
  const reach = kind === 'chord' ? neighbours(position, cell) : [cell];
  return reach.filter((near) => canOpen(position.cells[near]));
}
