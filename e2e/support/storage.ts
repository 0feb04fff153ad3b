import { Page } from '@playwright/test';
import { decodeLog } from '../../src/app/storage/log-rows';
import { joinParts } from '../../src/app/storage/save-rows';
import type { HeadRow } from '../../src/app/storage/stores';
import type { GameLog, GameSummary, SavedGame } from '../../src/app/core/records/schema';

interface RawRow {
  readonly id: string;
}

interface Rows {
  summaries: GameSummary;
  logs: GameLog;
  saves: SavedGame;
}

/** Reads a store of the database, with its compact rows unpacked. The game must have opened it. */
export async function storedRows<Store extends keyof Rows>(
  page: Page,
  store: Store,
): Promise<Rows[Store][]> {
  const [rows, parts] = await rawRows(page, store);
  const unpack = (row: RawRow): unknown => {
    if (store === 'logs') return decodeLog(row);
    const own = parts.filter(({ id }) => id === row.id);
    return 'extent' in row ? joinParts(row as HeadRow, own) : row;
  };
  return rows.map((row) => unpack(row) ?? row) as Rows[Store][];
}

/** A store's rows and the parts of the saves, at one moment. */
function rawRows(page: Page, store: keyof Rows): Promise<RawRow[][]> {
  return page.evaluate(
    (name) =>
      new Promise<RawRow[][]>((resolve, reject) => {
        const opening = indexedDB.open('minesweeper');
        opening.onerror = () => reject(new Error('The database did not open.'));
        opening.onsuccess = () => {
          const tx = opening.result.transaction([name, 'saveParts']);
          const readings = [name, 'saveParts'].map((each) => tx.objectStore(each).getAll());
          tx.oncomplete = () => resolve(readings.map(({ result }) => result as RawRow[]));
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

/** Keeps every store busy from this page, as a long write would, until the result is called. */
export async function holdDatabase(page: Page): Promise<() => Promise<void>> {
  const hold = await page.evaluateHandle(
    () =>
      new Promise<{ held: boolean }>((resolve) => {
        const opening = indexedDB.open('minesweeper');
        opening.onsuccess = () => {
          const [db, state] = [opening.result, { held: true }];
          const saves = db.transaction([...db.objectStoreNames], 'readwrite').objectStore('saves');
          const spin = (): void => {
            resolve(state);
            if (state.held) saves.count().onsuccess = spin;
          };
          saves.count().onsuccess = spin;
          db.close();
        };
      }),
  );
  return () => hold.evaluate((state) => void (state.held = false));
}
