import { Browser, CDPSession } from '@playwright/test';
import { GamePage } from '../e2e/support/game-page';
import { Figure } from './measure';
import { inNewProfile, metricsOf } from './pages';

const GAMES = 500;
/** Enough for every dialog and sound to have loaded. */
const WARM_UP_GAMES = 100;

const LEVEL = 0.03;

interface Snapshot {
  readonly snapshot: {
    readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]] };
  };
  readonly nodes: readonly number[];
}

/** Plays whole games in one tab, each to its result dialog, and sees what they leave behind. */
export function enduranceFigures(browser: Browser, url: string): Promise<Figure[]> {
  return inNewProfile(browser, async (context) => {
    const game = new GamePage(await context.newPage());
    await game.open(`${url}/play/beginner`);
    const { cdp, read } = await metricsOf(game.page);
    const countAfter = async (games: number): Promise<Record<string, number>> => {
      for (let played = 0; played < games; played++) await playOne(game);
      // The last sound has to end before its nodes can go.
      await game.page.waitForTimeout(3000);
      for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
      return {
        'Heap in kB, less compiled code,': Math.round((await dataBytes(cdp)) / 1000),
        Listeners: await read('JSEventListeners'),
        'DOM nodes': await read('Nodes'),
      };
    };
    const [before, after] = [await countAfter(WARM_UP_GAMES), await countAfter(GAMES)];
    return Object.keys(after).map((name) => ({
      name: `${name} after ${GAMES} more games`,
      measured: String(after[name]),
      baseline: `${before[name]} after ${WARM_UP_GAMES}`,
      target: `level (within ${100 * LEVEL}%)`,
      met: after[name] <= before[name] * (1 + LEVEL),
    }));
  });
}

/** V8 goes on optimising for hundreds of games, and the code that it adds to the heap is no leak. */
async function dataBytes(cdp: CDPSession): Promise<number> {
  let json = '';
  const collect = ({ chunk }: { chunk: string }): void => void (json += chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(json) as Snapshot;
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (types[nodes[node + type]] !== 'code') bytes += nodes[node + size];
  }
  return bytes;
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
