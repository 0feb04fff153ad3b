import { Browser } from '@playwright/test';
import { GamePage } from '../e2e/support/game-page';
import { retainedBytes } from './heap';
import { Figure } from './measure';
import { inNewProfile, metricsOf } from './pages';

const GAMES = 500;
/** Enough for every dialog and sound to have loaded, and for the lists of recent games to fill. */
const WARM_UP_GAMES = 210;

const LEVEL = 0.03;
/** Well under the cost of keeping only each game's id. */
const BYTES_A_GAME = 20;

interface Counts {
  readonly bytes: number;
  readonly Listeners: number;
  readonly 'DOM nodes': number;
}

/** Plays whole games in one tab, each to its result dialog, and sees what they leave behind. */
export function enduranceFigures(browser: Browser, url: string): Promise<Figure[]> {
  return inNewProfile(browser, async (context) => {
    const game = new GamePage(await context.newPage());
    await game.open(`${url}/play/beginner`);
    const { cdp, read } = await metricsOf(game.page);
    const countAfter = async (games: number): Promise<Counts> => {
      for (let played = 0; played < games; played++) await playOne(game);
      // The last sound has to end before its nodes can go.
      await game.page.waitForTimeout(3000);
      for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
      return {
        bytes: await retainedBytes(cdp),
        Listeners: await read('JSEventListeners'),
        'DOM nodes': await read('Nodes'),
      };
    };
    const [before, after] = [await countAfter(WARM_UP_GAMES), await countAfter(GAMES)];
    const growth = (after.bytes - before.bytes) / GAMES;
    return [
      {
        name: `Heap that the game retains after ${GAMES} more games`,
        measured: `${kB(after.bytes)} (${growth.toFixed(1)} bytes a game)`,
        baseline: `${kB(before.bytes)} after ${WARM_UP_GAMES}`,
        target: `level (under ${BYTES_A_GAME} bytes a game)`,
        met: growth < BYTES_A_GAME,
      },
      ...(['Listeners', 'DOM nodes'] as const).map((name) => ({
        name: `${name} after ${GAMES} more games`,
        measured: String(after[name]),
        baseline: `${before[name]} after ${WARM_UP_GAMES}`,
        target: `level (within ${100 * LEVEL}%)`,
        met: after[name] <= before[name] * (1 + LEVEL),
      })),
    ];
  });
}

const kB = (bytes: number): string => `${Math.round(bytes / 1000)} kB`;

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
