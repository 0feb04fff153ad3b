import { BrowserContext } from '@playwright/test';
import { LEVELS } from '../src/app/core/engine/levels';
import { judgeLoss } from '../src/app/core/solver/review/review';
import { FinishedGame, finishedGame } from '../src/testing/finished-games';

const SAMPLES = 240;
const GAMES_AT_A_TIME = 2000;
const BOARDS = [
  ...[LEVELS.expert, LEVELS.expert, LEVELS.expert, LEVELS.intermediate, LEVELS.intermediate],
  ...[LEVELS.beginner, { rows: 20, cols: 24, mines: 80 }],
];

/**
 * Adds `count` finished games, with their moves and pointer paths, to the database that this
 * context's pages use. They are real games on all levels, repeated under new ids over three years.
 * Their losses are judged already, unless `unjudged` is set.
 */
export async function fillHistory(
  context: BrowserContext,
  url: string,
  count: number,
  { unjudged = false, withLogs = true } = {},
): Promise<void> {
  const page = await context.newPage();
  // The game makes its own database. Then a file that runs no script gives a quiet page to work in.
  await page.goto(`${url}/history`);
  await page.locator('app-history-view[aria-busy=false]').waitFor({ timeout: 0 });
  await page.goto(`${url}/manifest.webmanifest`);
  const samples = await page.evaluateHandle(
    (json) => JSON.parse(json) as FinishedGame[],
    JSON.stringify(sampleGames(unjudged)),
  );
  for (let from = 0; from < count; from += GAMES_AT_A_TIME) {
    const to = Math.min(count, from + GAMES_AT_A_TIME);
    await samples.evaluate(storeCopies, { from, to, count, withLogs });
  }
  await page.close();
}

function sampleGames(unjudged: boolean): FinishedGame[] {
  return Array.from({ length: SAMPLES }, (_, index) => {
    const { summary, log } = finishedGame(BOARDS[index % BOARDS.length], `sample ${index}`, {
      result: index % 11 < 4 ? 'won' : 'lost',
      name: index % 13 ? 'Ada' : '扫雷高手',
      ...(index % 5 === 0 && { mode: 'opening' }),
      ...(index % 17 === 0 && { unranked: 'retry' }),
    });
    const loss = unjudged ? undefined : judgeLoss(log);
    return { summary: { ...summary, ...(loss && { loss }) }, log };
  });
}

/** Runs in the page. */
function storeCopies(
  samples: readonly FinishedGame[],
  { from, to, count, withLogs }: Record<'from' | 'to' | 'count', number> & { withLogs: boolean },
): Promise<void> {
  const start = Date.UTC(2023, 11, 1);
  const span = Date.UTC(2026, 11, 1) - start;
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('minesweeper');
    opening.onerror = () => reject(new Error('The database did not open.'));
    opening.onsuccess = () => {
      const tx = opening.result.transaction(['summaries', 'logs'], 'readwrite');
      for (let index = from; index < to; index++) {
        const { summary, log } = samples[index % samples.length];
        const id = crypto.randomUUID();
        const endedAt = start + Math.floor((span * index) / count);
        // Or a sort would meet only a few different times.
        const timeMs = summary.timeMs + (index % 997);
        tx.objectStore('summaries').add({ ...summary, id, endedAt, timeMs });
        if (withLogs) tx.objectStore('logs').add({ ...log, id });
      }
      tx.oncomplete = () => resolve();
      tx.onabort = () => reject(new Error(`The games were not stored: ${tx.error?.name}`));
      opening.result.close();
    };
  });
}
