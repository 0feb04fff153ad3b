import { BoardSpec, levelOf } from '../../core/engine/levels';
import { Translate } from '../../i18n/scopes';

/** A level's name, or a custom board's size and mines. */
export function boardName(t: Translate, spec: BoardSpec): string {
  const level = levelOf(spec);
  if (level !== 'custom') return t(`level.${level}`);
  return t('board.size', { rows: spec.rows, cols: spec.cols, count: spec.mines });
}
