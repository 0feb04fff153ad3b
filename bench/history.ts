import { Browser, Page } from '@playwright/test';
import { fillHistory } from './fill-history';
import { Figure, median } from './measure';

const TARGET_MS = 500;
const TARGET_GROWTH = 10;
const VISITS = 7;
const SETTLE_MS = 500;

/** From the start of the navigation to the frame after the rows and the charts are on the page. */
const WATCH_READINESS = `
  window.readyAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('app-game-row') || !document.querySelector('polyline')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });`;

export async function historyFigures(browser: Browser, url: string): Promise<Figure[]> {
  const small = await readyMs(browser, url, 10_000);
  const large = await readyMs(browser, url, 100_000);
  return [
    {
      name: '/history ready, 10,000 games',
      measured: `${small.toFixed(0)} ms`,
      target: `under ${TARGET_MS} ms`,
      met: small < TARGET_MS,
    },
    {
      name: '/history ready, 100,000 games',
      measured: `${large.toFixed(0)} ms (${(large / small).toFixed(1)}×)`,
      baseline: `${small.toFixed(0)} ms with 10,000`,
      target: `at most ${TARGET_GROWTH}×`,
      met: large <= TARGET_GROWTH * small,
    },
  ];
}

async function readyMs(browser: Browser, url: string, games: number): Promise<number> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    serviceWorkers: 'block',
  });
  try {
    // Unjudged, which is the harder case: the solver then has work waiting on every visit.
    await fillHistory(context, url, games, { unjudged: true });
    await context.addInitScript(WATCH_READINESS);
    const page = await context.newPage();
    const samples: number[] = [];
    while (samples.length < VISITS) samples.push(await visit(page, url, games));
    return median(samples);
  } finally {
    await context.close();
  }
}

/** A full load, once the browser has finished with the page before. */
async function visit(page: Page, url: string, games: number): Promise<number> {
  await page.goto('about:blank');
  await page.waitForTimeout(SETTLE_MS);
  await page.goto(`${url}/history`);
  const ms = await page.evaluate<number>('window.readyAt');
  const listed = await page.getByRole('grid').getAttribute('aria-rowcount');
  if (Number(listed) !== games) throw new Error(`The page lists ${listed} of ${games} games.`);
  return ms;
}
