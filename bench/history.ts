import { Browser, Page } from '@playwright/test';
import { median } from 'es-toolkit';
import { COLUMNS } from '../src/app/features/history/list/sorting';
import { fillHistory } from './fill-history';
import { Figure } from './measure';
import { LAPTOP, inNewProfile } from './pages';

const TARGET_GROWTH = 10;
const VISITS = 7;
const SORTED_VISITS = 3;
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

/** Milliseconds, by the words for the way in. */
type Readiness = ReadonlyMap<string, number>;

export async function historyFigures(browser: Browser, url: string): Promise<Figure[]> {
  const small = await readiness(browser, url, 10_000);
  const large = await readiness(browser, url, 100_000);
  return Array.from(small, ([way, baseline]) => {
    const ms = large.get(way) ?? Infinity;
    return {
      name: `/history ${way}, 100,000 games`,
      measured: `${ms.toFixed(0)} ms (${(ms / baseline).toFixed(1)}×)`,
      baseline: `${baseline.toFixed(0)} ms with 10,000`,
      target: `at most ${TARGET_GROWTH}×`,
      met: ms <= TARGET_GROWTH * baseline,
    };
  });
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
      while (opened.length < VISITS) {
        await page.goto(`${url}/play/expert`);
        await page.getByRole('link', { name: 'History' }).hover();
        // Playwright's search for the link costs processor time too, so it ends before the click.
        await page.waitForTimeout(SETTLE_MS);
        await page.mouse.down();
        await page.mouse.up();
        opened.push(await readyMs(page, games));
      }
      const load = async (query: string, visits: number): Promise<number> => {
        const loaded: number[] = [];
        while (loaded.length < visits) {
          await page.goto('about:blank');
          await page.waitForTimeout(SETTLE_MS);
          await page.goto(`${url}/history${query}`);
          loaded.push(await readyMs(page, games));
        }
        return median(loaded);
      };
      const ways = new Map([
        // From a game just loaded, so with none of the history's code in memory.
        ['from the page links', median(opened)],
        ['with the app’s start-up', await load('', VISITS)],
      ]);
      for (const column of COLUMNS) {
        ways.set(`sorted by ${column}`, await load(`?sort=${column}`, SORTED_VISITS));
      }
      return ways;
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
