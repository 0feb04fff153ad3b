import { CellNote, CellNotes } from '../../../board/cell-view';
import { wholePercent } from '../../../i18n/format';
import type { JudgedMove, Loss, MoveProofs } from '../../../core/solver/review/review';

/** What the board shows of a verdict: the cell opened, and the safe one passed over. */
export function moveNotes(move: JudgedMove | Loss, proofs: MoveProofs): CellNotes {
  const notes = new Map<number, CellNote>();
  const safeCell = proofs.safe?.cell ?? move.safeCell;
  if (safeCell !== undefined) notes.set(safeCell, { highlight: 'safe' });
  if (move.verdict === 'safe') notes.set(move.target, { highlight: 'safe' });
  else if (move.verdict === 'provable-mine') notes.set(move.target, { highlight: 'mine' });
  else if (move.verdict !== 'first-click') {
    notes.set(move.target, { highlight: 'guess', odds: wholePercent(move.risk) });
  }
  if ('wrongFlags' in move) {
    for (const cell of move.wrongFlags) notes.set(cell, { highlight: 'wrong-flag' });
  }
  return notes;
}
