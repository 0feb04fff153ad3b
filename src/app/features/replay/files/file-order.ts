import { LEVEL_NAMES } from '../../../core/engine/levels';
import { listedLevelOf } from '../../../core/records/community';
import { GameSummary } from '../../../core/records/schema';
import type { OpenedFile } from '../../../workers/file-jobs';

export const FILE_COLUMNS = ['level', 'result', 'time', 'bbbv', 'date', 'player', 'file'] as const;
export type FileColumn = (typeof FILE_COLUMNS)[number];

export interface FileOrder {
  readonly column: FileColumn;
  readonly descends: boolean;
}

export const NEWEST_FIRST: FileOrder = { column: 'date', descends: true };

/** A heading first puts the best or the newest on top, and then turns the table round. */
export function orderAfterPress(order: FileOrder, column: FileColumn): FileOrder {
  return { column, descends: order.column === column ? !order.descends : column === 'date' };
}

const levelRank = (game: GameSummary): number =>
  [...LEVEL_NAMES, 'custom'].indexOf(listedLevelOf(game));
const resultRank = ({ result }: GameSummary): number =>
  ['won', 'lost', 'abandoned'].indexOf(result);

/** Files that tie stay in the order in which they were opened. */
export function sortedFiles(
  files: readonly OpenedFile[],
  { column, descends }: FileOrder,
  language: string,
): OpenedFile[] {
  const collator = new Intl.Collator(language, { numeric: true });
  const compare = (first: OpenedFile, second: OpenedFile): number => {
    const [a, b] = [first.game.summary, second.game.summary];
    switch (column) {
      case 'level':
        return (
          levelRank(a) - levelRank(b) || a.rows - b.rows || a.cols - b.cols || a.mines - b.mines
        );
      case 'result':
        return resultRank(a) - resultRank(b);
      case 'time':
        return a.timeMs - b.timeMs;
      case 'bbbv':
        return a.bbbv - b.bbbv;
      case 'date':
        return a.endedAt - b.endedAt;
      case 'player':
        return collator.compare(a.name, b.name);
      case 'file':
        return collator.compare(first.name, second.name);
    }
  };
  return [...files].sort((a, b) => (descends ? compare(b, a) : compare(a, b)));
}
