import { Browser, CDPSession, Page } from '@playwright/test';
import { median } from 'es-toolkit';
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { GamePage } from '../e2e/support/game-page';
import { storedRows } from '../e2e/support/storage';
import { writeExpertFiles } from './expert-files';
import { Figure, ratioFigure } from './measure';
import { LAPTOP, inNewProfile } from './pages';

const TARGET = { growth: 11, megabytes: 300, click: 2 };
const GAP_MS = 250;
const IDLE_CLICKS = 15;

/** Notes when files are picked, and when other tabs are told of the new games. */
const WATCH_ADDING = `
  addEventListener('change', ({ timeStamp }) => (window.pickedAt = timeStamp), true);
  window.channel = new BroadcastChannel('minesweeper.records');
  window.channel.onmessage = () => (window.addedMs = performance.now() - window.pickedAt);`;

interface Run {
  readonly ms: number;
  readonly megabytes: number;
  readonly busyClickMs: number;
  readonly idleClickMs: number;
}

export async function addingFigures(browser: Browser, url: string): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'minesweeper-bench-'));
  try {
    const paths = await writeExpertFiles(folder, 2000);
    const few = await addWhilePlaying(browser, url, paths.slice(0, 200));
    const { ms, megabytes, busyClickMs, idleClickMs } = await addWhilePlaying(browser, url, paths);
    return [
      ratioFigure('Opening and adding 2,000 files', ms, few.ms, '200 files', TARGET.growth),
      {
        name: 'The tab’s memory meanwhile, at its highest',
        measured: `${megabytes.toFixed(0)} MB`,
        baseline: `${few.megabytes.toFixed(0)} MB for 200`,
        target: `${TARGET.megabytes} MB`,
        met: megabytes <= TARGET.megabytes,
      },
      ratioFigure('A flag meanwhile', busyClickMs, idleClickMs, 'afterwards', TARGET.click),
    ];
  } finally {
    await rm(folder, { recursive: true });
  }
}

function addWhilePlaying(browser: Browser, url: string, paths: string[]): Promise<Run> {
  return inNewProfile(
    browser,
    async (context) => {
      await context.addInitScript(WATCH_ADDING);
      const [page, cdp] = [await context.newPage(), await browser.newBrowserCDPSession()];
      await page.goto(`${url}/replay`);
      await page.locator('input[type=file]').setInputFiles(paths);
      await page.getByTestId('add-to-history').click();
      await page.locator('app-page-links').getByRole('link', { name: 'Play' }).click();
      const flag = await flagger(page);
      const [busy, idle, memory]: number[][] = [[], [], []];
      let ms: number | undefined;
      while (!ms) {
        busy.push(await flag());
        memory.push(await rendererMegabytes(cdp));
        ms = await page.evaluate<number | undefined>('window.addedMs');
      }
      while (idle.length < IDLE_CLICKS) idle.push(await flag());
      const { length } = await storedRows(page, 'summaries');
      if (length !== paths.length) throw new Error(`Only ${length} games were added.`);
      return {
        ms,
        megabytes: Math.max(...memory),
        busyClickMs: median(busy),
        idleClickMs: median(idle),
      };
    },
    LAPTOP,
  );
}

/** Returns a function that marks a cell, and gives the milliseconds until that is painted. */
async function flagger(page: Page): Promise<() => Promise<number>> {
  const game = new GamePage(page);
  await page.waitForURL(/play/);
  await page.getByTestId('face').waitFor();
  const { x, y } = await game.centreOf(1, 1);
  return async () => {
    await page.waitForTimeout(GAP_MS);
    const [before, start] = [await game.cell(1, 1).getAttribute('data-state'), performance.now()];
    await page.mouse.click(x, y, { button: 'right' });
    await game.painted();
    const ms = performance.now() - start;
    if (before === (await game.cell(1, 1).getAttribute('data-state')))
      throw new Error('The mark was lost.');
    return ms;
  };
}

/** The largest renderer's resident memory, which has the page's workers in it. */
async function rendererMegabytes(cdp: CDPSession): Promise<number> {
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', ids.join()]);
  return (Math.max(...stdout.trim().split(/\s+/).map(Number)) * 1024) / 1e6;
}
