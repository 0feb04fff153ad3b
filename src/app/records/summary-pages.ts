import { Connection } from './database';
import { GameSummary } from './rows';

/**
 * Every summary, unchecked and in order of id, a page at a time. The page's thread gets a turn
 * between pages, and the database fetches the next page while this one is in use.
 */
export async function* summaryPages(db: Connection, size: number): AsyncGenerator<GameSummary[]> {
  let next = db.getAll('summaries', null, size);
  for (let page = await next; page.length; page = await next) {
    next = db.getAll('summaries', IDBKeyRange.lowerBound(page[page.length - 1].id, true), size);
    // A caller that stops early never awaits it.
    next.catch(() => undefined);
    yield page;
  }
}
