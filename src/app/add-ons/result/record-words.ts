import { formatSeconds } from '../../i18n/format';
import { Translate } from '../../i18n/scopes';
import type { Measure, NewRecord } from '../../core/records/ranking';

/** To so many decimals, or to its first digit where that would read as nothing. */
const amount = (margin: number, decimals: number): string =>
  margin.toFixed(Math.max(decimals, -Math.floor(Math.log10(margin))));

const MARGINS: Readonly<Record<Measure, (margin: number) => string>> = {
  time: formatSeconds,
  speed: (margin) => amount(margin, 2),
  efficiency: (margin) => amount(margin * 100, 1),
};

/** A sentence for each record, which says by how much it was broken. */
export function recordWords(t: Translate, records: readonly NewRecord[] = []): string[] {
  return records.map(({ measure, noFlag, margin }) =>
    t(`result.${noFlag ? 'noFlagRecord' : 'record'}.${measure}`, {
      margin: MARGINS[measure](margin),
    }),
  );
}
