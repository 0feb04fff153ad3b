import { Page } from '@playwright/test';
import type { GameLog, GameSummary, SavedGame } from '../../src/app/storage/schema';

interface Rows {
  summaries: GameSummary;
  logs: GameLog;
  saves: SavedGame;
}

/** Reads a store of the database, which the game must have opened already. */
export function storedRows<Store extends keyof Rows>(
  page: Page,
  store: Store,
): Promise<Rows[Store][]> {
  return page.evaluate(
    (name) =>
      new Promise<Rows[Store][]>((resolve, reject) => {
        const opening = indexedDB.open('minesweeper');
        opening.onerror = () => reject(new Error('The database did not open.'));
        opening.onsuccess = () => {
          const reading = opening.result.transaction(name).objectStore(name).getAll();
          reading.onsuccess = () => resolve(reading.result as Rows[Store][]);
          opening.result.close();
        };
      }),
    store,
  );
}

/** Writes rows behind the game's back, valid or not. */
export function putRows(page: Page, store: keyof Rows, rows: readonly object[]): Promise<void> {
  return page.evaluate(
    ([name, values]) =>
      new Promise<void>((resolve, reject) => {
        const opening = indexedDB.open('minesweeper');
        opening.onerror = () => reject(new Error('The database did not open.'));
        opening.onsuccess = () => {
          const writing = opening.result.transaction(name, 'readwrite');
          for (const value of values) writing.objectStore(name).put(value);
          writing.oncomplete = () => resolve();
          opening.result.close();
        };
      }),
    [store, rows] as const,
  );
}
