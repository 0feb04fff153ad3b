import { COVERED, FLAG, QUESTION } from '../app/engine/cell';
import { View } from '../app/solver/view';

const COVERS: Readonly<Record<string, number>> = { '.': COVERED, F: FLAG, '?': QUESTION };

/** A view drawn with a digit for an open cell, `.` for a covered one, `F` and `?` for marks. */
export function viewOf(drawing: readonly string[], mines: number): View {
  const cells = Uint8Array.from(drawing.join(''), (mark) => COVERS[mark] ?? Number(mark));
  return { rows: drawing.length, cols: drawing[0].length, mines, cells };
}
