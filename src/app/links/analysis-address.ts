import { FLAG, WRONG_FLAG, isOpen } from '../core/engine/cell';
import type { View } from '../core/solver/view';
import { Address } from '../core/variants/addresses';

/** The link that analyses a board as its player saw it: the mines that a loss shows stay covered. */
export function addressOfAnalysis({ rows, cols, mines, cells }: View): Address {
  const marks = Array.from(cells, (code) => {
    if (isOpen(code)) return code;
    return code === FLAG || code === WRONG_FLAG ? 'F' : '.';
  });
  // `view` isn't last, since chat programs leave a link's final full stops out of it.
  return { path: '/analyse', query: { rows, cols, view: marks.join(''), mines } };
}
