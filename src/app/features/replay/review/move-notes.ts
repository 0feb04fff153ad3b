import { CellNotes } from '../../../board/cell-view';
import { highlightNotes } from '../../../board/highlights';
import { Size } from '../../../core/engine/grid';
import { wholePercent } from '../../../i18n/format';
import { describeProof } from '../../../core/solver/proof/hint-words';
import type { JudgedMove, Loss, MoveProofs } from '../../../core/solver/review/review';

/** What the board shows of a verdict: the cell opened, the safe one passed over, and one proof. */
export function moveNotes(size: Size, move: JudgedMove | Loss, proofs: MoveProofs): CellNotes {
  const proof = proofs.target ?? proofs.safe;
  const notes = highlightNotes(proof ? describeProof(proof, size).highlights : {});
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
