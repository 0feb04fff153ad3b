import { COVERED, FLAG, canOpen } from '../../../core/engine/cell';
import { Size, cellAt, neighbours } from '../../../core/engine/grid';
import { Layout, countMines } from '../../../core/engine/layout';
import type { View } from '../../../core/solver/view';
import type { TextKey } from '../../../i18n/scopes';

/** Row and column, counted from 1 as the page speaks them. */
type Place = `${number},${number}`;

/**
 * `start`, `open`, `flag` and `unflag` are done to the step's cells, and `chord` to its clue.
 * `find` takes any safe cell, `clear` takes them all, and `guess` takes any of the least risky.
 */
export type Goal = 'start' | 'open' | 'flag' | 'unflag' | 'chord' | 'find' | 'clear' | 'guess';

export interface Step {
  readonly goal: Goal;
  readonly text: TextKey;
  /** The numbers that the text is about, which the board highlights. */
  readonly clues?: readonly Place[];
  readonly cells?: readonly Place[];
}

export interface LessonBoard {
  /** A digit is open, `.` covered, `*` a covered mine, `F` a flagged mine and `W` a wrong flag. */
  readonly drawing: readonly string[];
  readonly steps: readonly Step[];
  /** What to take from the board once its steps are done. */
  readonly moral: TextKey;
}

const COVERS: Readonly<Record<string, number>> = { '.': COVERED, '*': COVERED, F: FLAG, W: FLAG };

export function positionOf({ drawing }: LessonBoard): View & { readonly layout: Layout } {
  const signs = drawing.join('');
  const layout = Uint8Array.from(signs, (sign) => Number('*F'.includes(sign)));
  const cells = Uint8Array.from(signs, (sign) => COVERS[sign] ?? Number(sign));
  const size = { rows: drawing.length, cols: drawing[0].length };
  return { ...size, mines: countMines(layout), cells, layout };
}

export function cellsAt(size: Size, places: readonly Place[] = []): number[] {
  return places.map((place) => {
    const [row, col] = place.split(',').map(Number);
    return cellAt(size, row - 1, col - 1);
  });
}

/** The cells that a step still asks for. Returns undefined when it leaves them to the player. */
export function cellsLeft({ goal, clues, cells }: Step, view: View): number[] | undefined {
  if (goal === 'find' || goal === 'clear' || goal === 'guess') return undefined;
  const asked = goal === 'chord' ? neighbours(view, cellsAt(view, clues)[0]) : cellsAt(view, cells);
  return asked.filter((cell) => canOpen(view.cells[cell]) !== (goal === 'unflag'));
}
