import { Browser } from '@playwright/test';
import { GamePage } from '../e2e/support/game-page';
import { Figure } from './measure';
import { inNewProfile, metricsOf } from './pages';

const GAMES = 500;
/** Enough for every dialog to have loaded, and for the compiler to have settled. */
const WARM_UP_GAMES = 100;

const COUNTERS = [
  { name: 'Heap', metric: 'JSHeapUsedSize', unit: 'kB', per: 1000, growth: 0.1 },
  { name: 'Listeners', metric: 'JSEventListeners', unit: '', per: 1, growth: 0.02 },
  { name: 'DOM nodes', metric: 'Nodes', unit: '', per: 1, growth: 0.02 },
];

/** Plays whole games in one tab, each to its result dialog, and sees what they leave behind. */
export function enduranceFigures(browser: Browser, url: string): Promise<Figure[]> {
  return inNewProfile(browser, async (context) => {
    const game = new GamePage(await context.newPage());
    await game.open(`${url}/play/beginner`);
    const { cdp, read } = await metricsOf(game.page);
    const countAfter = async (games: number): Promise<number[]> => {
      for (let played = 0; played < games; played++) await playOne(game);
      // The last sound has to end before its nodes can go.
      await game.page.waitForTimeout(3000);
      for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
      return Promise.all(
        COUNTERS.map(async ({ metric, per }) => Math.round((await read(metric)) / per)),
      );
    };
    const [before, after] = [await countAfter(WARM_UP_GAMES), await countAfter(GAMES)];
    return COUNTERS.map(({ name, unit, growth }, index) => ({
      name: `${name} after ${GAMES} more games`,
      measured: `${after[index]} ${unit}`.trim(),
      baseline: `${before[index]} ${unit}`.trim() + ` after ${WARM_UP_GAMES}`,
      target: `level (within ${100 * growth}%)`,
      met: after[index] <= before[index] * (1 + growth),
    }));
  });
}

/** In the page, because Playwright's own locators would keep elements alive. */
async function playOne({ page }: GamePage): Promise<void> {
  await page.evaluate(async () => {
    for (const cell of document.querySelectorAll('[role=gridcell]')) {
      cell.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, button: 0, buttons: 1 }));
      cell.dispatchEvent(new PointerEvent('pointerup', { bubbles: true, button: 0 }));
    }
    while (!document.querySelector('app-result-dialog')) await new Promise(requestAnimationFrame);
    document.dispatchEvent(new KeyboardEvent('keydown', { key: 'F2' }));
    while (document.querySelector('app-result-dialog')) await new Promise(requestAnimationFrame);
  });
}
