import { Browser, Page } from '@playwright/test';
import { median } from 'es-toolkit';
import { fillHistory } from './fill-history';
import { Figure } from './measure';
import { LAPTOP, inNewProfile } from './pages';

const TARGET_MS = 500;
const TARGET_GROWTH = 10;
const VISITS = 7;
const SETTLE_MS = 600;

/** Notes the last click, and the frame after the rows and the charts are on the page. */
const WATCH_READINESS = `
  window.clickedAt = 0;
  addEventListener('click', ({ timeStamp }) => (window.clickedAt = timeStamp), true);
  window.readyAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('app-game-row') || !document.querySelector('polyline')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });`;

interface Readiness {
  /** From a click on History in a game just loaded, so with none of the history's code in memory. */
  readonly opened: number;
  /** From typing the address, so with the whole app's start-up. */
  readonly loaded: number;
}

export async function historyFigures(browser: Browser, url: string): Promise<Figure[]> {
  const small = await readiness(browser, url, 10_000);
  const large = await readiness(browser, url, 100_000);
  const ways = [
    ['opened', 'from the toolbar'],
    ['loaded', 'with the app’s start-up'],
  ] as const;
  return ways.flatMap(([way, words]) => [
    {
      name: `/history ${words}, 10,000 games`,
      measured: `${small[way].toFixed(0)} ms`,
      target: `under ${TARGET_MS} ms`,
      met: small[way] < TARGET_MS,
    },
    {
      name: `/history ${words}, 100,000 games`,
      measured: `${large[way].toFixed(0)} ms (${(large[way] / small[way]).toFixed(1)}×)`,
      baseline: '10,000 games',
      target: `at most ${TARGET_GROWTH}×`,
      met: large[way] <= TARGET_GROWTH * small[way],
    },
  ]);
}

function readiness(browser: Browser, url: string, games: number): Promise<Readiness> {
  return inNewProfile(
    browser,
    async (context) => {
      // Unjudged, which is the harder case: the solver then has work waiting on every visit.
      await fillHistory(context, url, games, { unjudged: true });
      await context.addInitScript(WATCH_READINESS);
      const page = await context.newPage();
      const opened: number[] = [];
      const loaded: number[] = [];
      while (opened.length < VISITS) {
        await page.goto(`${url}/play/expert`);
        await page.getByRole('link', { name: 'History' }).hover();
        // Playwright's search for the link costs processor time too, so it ends before the click.
        await page.waitForTimeout(SETTLE_MS);
        await page.mouse.down();
        await page.mouse.up();
        opened.push(await readyMs(page, games));
        await page.goto('about:blank');
        await page.waitForTimeout(SETTLE_MS);
        await page.goto(`${url}/history`);
        loaded.push(await readyMs(page, games));
      }
      return { opened: median(opened), loaded: median(loaded) };
    },
    LAPTOP,
  );
}

async function readyMs(page: Page, games: number): Promise<number> {
  const ms = await page.evaluate<number>('window.readyAt.then((at) => at - window.clickedAt)');
  const listed = await page.locator('[aria-rowcount]').getAttribute('aria-rowcount');
  if (Number(listed) !== games) throw new Error(`The page lists ${listed} of ${games} games.`);
  return ms;
}
