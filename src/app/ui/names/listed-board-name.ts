import { BoardSpec } from '../../core/engine/levels';
import { isCommunityBeginner } from '../../core/records/community';
import { Translate } from '../../i18n/scopes';
import { boardName } from './board-name';

/** A past game's board. Other programs' Beginner is smaller than ours, so it gives its size. */
export function listedBoardName(t: Translate, spec: BoardSpec): string {
  if (!isCommunityBeginner(spec)) return boardName(t, spec);
  return `${t('level.beginner')} ${spec.rows} × ${spec.cols}`;
}
