import { BoardSpec } from '../core/engine/levels';
import { Translate } from '../i18n/scopes';
import type { Origin } from '../core/records/schema';
import { boardName, dailyName } from '../ui/board-name';
import { isPractice } from '../core/variants/origin';

/** A game's board, and whether it is the daily one, a race or practice. */
export function gameName(t: Translate, spec: BoardSpec, origin: Origin): string {
  if (origin.daily) return dailyName(t, spec, origin.daily);
  const board = boardName(t, spec);
  if (origin.rival) return t('board.race', { board });
  return isPractice(origin) ? t('board.practice', { board }) : board;
}
