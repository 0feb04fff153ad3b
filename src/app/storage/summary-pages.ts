import { Connection } from './database';
import { GameSummary } from '../core/records/schema';

/** The ids from `from` and before `to`. An end that is absent is open. */
export interface IdSpan {
  readonly from?: string;
  readonly to?: string;
}

/**
 * Summaries, unchecked and in order of id, a page at a time. The page's thread gets a turn between
 * pages, and so does a write.
 */
export async function* summaryPages(
  db: Connection,
  size: number,
  { from, to }: IdSpan = {},
): AsyncGenerator<GameSummary[]> {
  // No key sorts below -Infinity, and lists sort above all text.
  let range = IDBKeyRange.bound(from ?? -Infinity, to ?? [], false, true);
  for (;;) {
    const page = await db.getAll('summaries', range, size);
    if (page.length) yield page;
    if (page.length < size) return;
    range = IDBKeyRange.bound(page[size - 1].id, range.upper, true, true);
  }
}
