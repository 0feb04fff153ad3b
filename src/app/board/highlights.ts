import type { Highlights } from '../core/solver/proof/hint-words';
import { CellNote, Highlight } from './cell-view';

/** A later entry wins a cell that is in two lists. */
const DRAWN_AS: readonly (readonly [keyof Highlights, Highlight])[] = [
  ['area', 'area'],
  ['safe', 'safe'],
  ['guess', 'guess'],
  ['wrongFlags', 'wrong-flag'],
];

/** The cells of a hint, as the board draws them. */
export function highlightNotes(highlights: Partial<Highlights>): Map<number, CellNote> {
  return new Map(
    DRAWN_AS.flatMap(([list, highlight]) =>
      (highlights[list] ?? []).map((cell) => [cell, { highlight }] as const),
    ),
  );
}
