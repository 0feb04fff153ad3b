import { Browser, BrowserContext } from '@playwright/test';
import { brotliCompressSync } from 'node:zlib';
import { median } from 'es-toolkit';
import { Figure } from './measure';
import { inNewProfile } from './pages';

const TARGET_BYTES = 150_000;
const VISITS = 5;

interface Load {
  readonly ms: number;
  readonly urls: readonly string[];
}

/** Notes the time, and all that has been asked for, when the first cell is on the page. */
const WATCH_FOR_BOARD = `
  window.boardAt = new Promise((resolve) => {
    new MutationObserver(() => document.querySelector('[role=gridcell]') && resolve(performance.now()))
      .observe(document, { childList: true, subtree: true });
  });`;

export async function loadFigures(
  browser: Browser,
  url: string,
  bareUrl: string,
): Promise<Figure[]> {
  const [ours, bare] = [await coldLoad(browser, url), await coldLoad(browser, bareUrl)];
  const describe = ({ bytes, ms }: typeof ours): string =>
    `${(bytes / 1000).toFixed(0)} kB, ${ms.toFixed(0)} ms`;
  return [
    {
      name: 'Before the Expert board shows (Brotli)',
      measured: describe(ours),
      baseline: `bare page ${describe(bare)}`,
      target: `${TARGET_BYTES / 1000} kB`,
      met: ours.bytes <= TARGET_BYTES,
    },
  ];
}

export async function loadExpert(context: BrowserContext, url: string): Promise<Load> {
  const page = await context.newPage();
  await page.addInitScript(WATCH_FOR_BOARD);
  await page.goto(`${url}/play/expert`);
  const ms = await page.evaluate<number>('window.boardAt');
  // A request is listed only once it has finished.
  await page.waitForLoadState('networkidle');
  const urls = await page.evaluate(
    (until) =>
      [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
        .filter(({ startTime }) => startTime < until)
        .map(({ name }) => name),
    ms,
  );
  await page.close();
  return { ms, urls };
}

async function coldLoad(browser: Browser, url: string): Promise<{ bytes: number; ms: number }> {
  const loads: Load[] = [];
  while (loads.length < VISITS)
    loads.push(await inNewProfile(browser, (context) => loadExpert(context, url)));
  let bytes = 0;
  for (const file of new Set(loads.flatMap(({ urls }) => urls))) {
    bytes += brotliCompressSync(await (await fetch(file)).arrayBuffer()).length;
  }
  return { bytes, ms: median(loads.map(({ ms }) => ms)) };
}
