import { Browser, BrowserContext } from '@playwright/test';
import { median } from 'es-toolkit';
import { FROZEN_V1 } from '../src/testing/frozen-v1';
import { loadExpert } from './load';
import { Figure } from './measure';
import { inNewProfile } from './pages';

const GAMES = 100_000;
const GAMES_AT_A_TIME = 5000;
/** An upgrade can be timed only once a profile, and single loads differ by this much. */
const NOISE = 1.5;

/** Whether a long history of format version 1 keeps the board away on the visit that upgrades it. */
export async function upgradeFigures(browser: Browser, url: string): Promise<Figure[]> {
  const firstVisit = (games: number): Promise<number> =>
    inNewProfile(browser, async (context) => {
      await leaveVersion1(context, url, games);
      return (await loadExpert(context, url)).ms;
    });
  const [before, full, ...after] = [
    await firstVisit(1),
    await firstVisit(GAMES),
    await firstVisit(1),
    await firstVisit(1),
  ];
  const few = median([before, ...after]);
  return [
    {
      name: 'Start-up that upgrades 100,000 version 1 games',
      measured: `${full.toFixed(0)} ms`,
      baseline: `${few.toFixed(0)} ms with one`,
      target: `unchanged (within ${NOISE}×)`,
      met: full <= NOISE * few,
    },
  ];
}

async function leaveVersion1(context: BrowserContext, url: string, games: number): Promise<void> {
  const page = await context.newPage();
  await page.goto(`${url}/manifest.webmanifest`);
  const [[summary], [log]] = [FROZEN_V1.summaries, FROZEN_V1.logs];
  for (let left = games; left > 0; left -= GAMES_AT_A_TIME) {
    await page.evaluate(addCopies, { summary, log, count: Math.min(left, GAMES_AT_A_TIME) });
  }
  await page.close();
}

/** Runs in the page. */
function addCopies(copies: { summary: object; log: object; count: number }): Promise<void> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('minesweeper', 1);
    opening.onerror = () => reject(new Error('The database did not open.'));
    opening.onupgradeneeded = () => {
      const db = opening.result;
      const summaries = db.createObjectStore('summaries', { keyPath: 'id' });
      summaries.createIndex('ranking', ['leaderboard', 'timeMs', 'endedAt']);
      summaries.createIndex('daily', 'daily');
      db.createObjectStore('logs', { keyPath: 'id' });
      db.createObjectStore('saves', { keyPath: 'id' }).createIndex('slot', 'origin.slot');
    };
    opening.onsuccess = () => {
      const tx = opening.result.transaction(['summaries', 'logs'], 'readwrite');
      for (let index = 0; index < copies.count; index++) {
        const id = crypto.randomUUID();
        tx.objectStore('summaries').add({ ...copies.summary, id });
        tx.objectStore('logs').add({ ...copies.log, id });
      }
      tx.oncomplete = () => resolve();
      tx.onabort = () => reject(new Error(`The games were not stored: ${tx.error?.name}`));
      opening.result.close();
    };
  });
}
