import { formatSeconds } from '../../i18n/format';
import { Translate } from '../../i18n/scopes';

/** A stored race, by whom and what time it was against. */
export const raceName = (
  t: Translate,
  { name, timeMs }: { name: string; timeMs: number },
): string => t('board.against', { name: name || t('board.rival'), time: formatSeconds(timeMs) });
