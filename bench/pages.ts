import { Browser, BrowserContext, CDPSession, Page, ViewportSize } from '@playwright/test';
import { GamePage } from '../e2e/support/game-page';

export const LAPTOP: ViewportSize = { width: 1280, height: 800 };

/** Runs `work` in a profile of its own. */
export async function inNewProfile<T>(
  browser: Browser,
  work: (context: BrowserContext) => Promise<T>,
  viewport: ViewportSize = { width: 1400, height: 1300 },
): Promise<T> {
  const context = await browser.newContext({ viewport, locale: 'en-US', serviceWorkers: 'block' });
  try {
    return await work(context);
  } finally {
    await context.close();
  }
}

/** Chromium's own counters for a page. Its durations are seconds of the main thread's CPU time. */
export async function metricsOf(
  page: Page,
): Promise<{ cdp: CDPSession; read: (name: string) => Promise<number> }> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (name: string): Promise<number> => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === name)?.value ?? NaN;
  };
  return { cdp, read };
}

/** A click whose press and release each get a frame, as a hand's do. */
export async function clickAndPaint(
  game: GamePage,
  cdp: CDPSession,
  point: { x: number; y: number },
): Promise<void> {
  for (const type of ['mousePressed', 'mouseReleased'] as const) {
    await cdp.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
    await game.painted();
  }
}
