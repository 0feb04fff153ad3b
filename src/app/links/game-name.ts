import { BoardSpec } from '../core/engine/levels';
import { Origin, isPractice } from '../core/variants/origin';
import { variantOf } from '../core/variants/source-table';
import { TextKey, Translate } from '../i18n/scopes';
import { boardName } from '../ui/names/board-name';

/** A game's board, and what its source or a retry makes of it. */
export function gameName(
  t: Translate,
  spec: BoardSpec,
  origin: Pick<Origin, 'source' | 'known'>,
): string {
  const board = boardName(t, spec);
  const title = variantOf(origin.source).title?.(origin.source, spec);
  if (title) return t(title.key as TextKey, { board, ...title.params });
  return isPractice(origin) ? t('board.practice', { board }) : board;
}
