import { COVERED, FLAG } from '../../core/engine/cell';
import { MAX_SIDE, cellCount } from '../../core/engine/grid';
import { LEVELS } from '../../core/engine/levels';
import { Result } from '../../core/result';
import type { View } from '../../core/solver/view';
import { LinkProblem, Query, readQuery } from '../../links/read-link';
import { blankView } from './position-editor';

const CODES: Readonly<Record<string, number>> = { h: COVERED, '.': COVERED, f: FLAG };

/** Reads `/analyse?QUERY`. With no `view` the board is blank, and with nothing it is Beginner's. */
export function readPositionLink(query: Query): Result<View, LinkProblem> {
  return readQuery(query, (parts) => {
    if (!['rows', 'cols', 'mines', 'view'].some((name) => parts.has(name))) {
      return blankView(LEVELS.beginner);
    }
    const size = parts.size({ min: 1, max: MAX_SIDE });
    const count = cellCount(size);
    const spec = { ...size, mines: parts.number('mines', { min: 0, max: count }) };
    if (!parts.has('view')) return blankView(spec);
    const allowed = { key: 'analyse.viewRule', params: { ...size, count } } as const;
    const cells = parts.read('view', allowed, (text) =>
      text.length === count && /^[0-8h.f]*$/.test(text)
        ? Uint8Array.from(text, (mark) => CODES[mark] ?? Number(mark))
        : undefined,
    );
    return { ...spec, cells };
  });
}
