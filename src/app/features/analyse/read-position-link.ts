import { COVERED, FLAG } from '../../core/engine/cell';
import { MAX_SIDE, cellCount } from '../../core/engine/grid';
import { LEVELS } from '../../core/engine/levels';
import { Result } from '../../core/result';
import { UNSURE_TOTALS } from '../../core/solver/analysis/unsure-total';
import type { View } from '../../core/solver/view';
import { LinkProblem, Query, readQuery } from '../../links/read-link';
import { Draft } from './draft';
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

/** The position, and `total`, which keeps a guessed mine total from passing for a known one. */
export function readDraftLink(query: Query): Result<Draft, LinkProblem> {
  const position = readPositionLink(query);
  if ('error' in position) return position;
  return readQuery(query, (parts) => ({
    view: position.value,
    total: parts.has('total')
      ? parts.read('total', { key: 'analyse.totalRule' }, (text) =>
          UNSURE_TOTALS.find((total) => total === text),
        )
      : undefined,
  }));
}
