import { FLAG, WRONG_FLAG, isOpen } from '../core/engine/cell';
import type { View } from '../core/solver/view';
import { Address } from '../core/variants/addresses';

/** The link that analyses a board as its player saw it: the mines that a loss shows stay covered. */
export function addressOfAnalysis({ rows, cols, mines, cells }: View): Address {
  const marks = Array.from(cells, (code) => {
    if (isOpen(code)) return code;
    // Not a dot: chat programs cut a link at a run of them.
    return code === FLAG || code === WRONG_FLAG ? 'F' : 'H';
  });
  return { path: '/analyse', query: { rows, cols, mines, view: marks.join('') } };
}
