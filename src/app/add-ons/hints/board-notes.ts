import { CellNotes } from '../../board/cell-view';
import { highlightNotes } from '../../board/highlights';
import { isOpen } from '../../core/engine/cell';
import type { Odds } from '../../core/solver/odds/solve';
import { LiveGame } from '../../game';
import { wholePercent } from '../../i18n/format';
import { ShownHint } from './hints';

const NO_NOTES: CellNotes = new Map();
/** Shared, since a large board has thousands of cells with the same odds. */
const ODDS_NOTES = Array.from({ length: 101 }, (_, odds) => ({ odds }));

/** The starting mark, the hint's highlights and the odds, together. */
export function boardNotes(
  { position, origin }: LiveGame,
  hint?: ShownHint,
  odds?: Odds,
): CellNotes {
  if (position.status === 'ready' && origin.start !== undefined) {
    return new Map([[origin.start, { start: true }]]);
  }
  if (!hint && !odds) return NO_NOTES;
  const notes = highlightNotes(hint?.highlights ?? {});
  odds?.probabilities.forEach((chance, cell) => {
    if (isOpen(position.cells[cell])) return;
    const [note, percent] = [notes.get(cell), wholePercent(chance)];
    notes.set(cell, note ? { ...note, odds: percent } : ODDS_NOTES[percent]);
  });
  return notes;
}
