import { Browser, BrowserContext } from '@playwright/test';
import { median } from 'es-toolkit';
import { fillHistory } from './fill-history';
import { Figure, ratioFigure } from './measure';
import { LAPTOP, inNewProfile } from './pages';

const TARGET_RATIO = 1.5;
const VISITS = 5;
const SETTLE_MS = 600;

/** Notes the frame after the first row is on the page. */
const WATCH_ROWS = `
  window.rowsAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('app-game-row')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });`;

/** Two profiles take turns, since the machine's speed drifts. */
export function firstRowsFigures(browser: Browser, url: string): Promise<Figure[]> {
  const withHistory = <T>(
    games: number,
    work: (visit: () => Promise<number>) => Promise<T>,
  ): Promise<T> =>
    inNewProfile(browser, async (context) => work(await visitor(context, url, games)), LAPTOP);
  return withHistory(1000, (few) =>
    withHistory(100_000, async (many) => {
      const samples = { few: [] as number[], many: [] as number[] };
      while (samples.few.length < VISITS) {
        samples.few.push(await few());
        samples.many.push(await many());
      }
      const name = '/history’s first rows, 100,000 games';
      return [
        ratioFigure(name, median(samples.many), median(samples.few), 'with 1,000', TARGET_RATIO),
      ];
    }),
  );
}

/** Returns a function that opens the history and gives the milliseconds to its first rows. */
async function visitor(
  context: BrowserContext,
  url: string,
  games: number,
): Promise<() => Promise<number>> {
  // The list reads no log, and storing them is most of the wait.
  await fillHistory(context, url, games, { withLogs: false });
  await context.addInitScript(WATCH_ROWS);
  const page = await context.newPage();
  // These games were put in behind the app's back, so it must read them all once.
  await page.goto(`${url}/history`);
  await page.locator(`[data-testid=game-count][data-value="${games}"]`).waitFor({ timeout: 0 });
  await page.goto('about:blank');
  return async () => {
    await page.waitForTimeout(SETTLE_MS);
    await page.goto(`${url}/history`);
    const ms = await page.evaluate<number>('window.rowsAt');
    await page.goto('about:blank');
    return ms;
  };
}
