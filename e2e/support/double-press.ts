import { CDPSession, Locator } from '@playwright/test';
import type { Point } from '../../src/app/core/input/touch';

/** Long enough for what was pressed to go, and well within a double click. */
export const GAP_MS = 250;

export type Presser = 'mouse' | 'finger';

/**
 * Presses the middle of the target twice. Each press carries its own time, so that a busy machine
 * can't part the two, however long `between` takes.
 */
export async function pressTwice(
  target: Locator,
  by: Presser = 'mouse',
  between?: (point: Point) => Promise<void>,
): Promise<void> {
  // Waits until it has stopped moving.
  await target.hover();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${String(target)} is not on the page.`);
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const cdp = await target.page().context().newCDPSession(target.page());
  const press = by === 'finger' ? tap : click;
  const start = Date.now();
  await press(cdp, point, start / 1000, 1);
  await between?.(point);
  await press(cdp, point, (start + (between ? GAP_MS : 1)) / 1000, 2);
}

async function click(
  cdp: CDPSession,
  point: Point,
  timestamp: number,
  clickCount: number,
): Promise<void> {
  for (const type of ['mousePressed', 'mouseReleased'] as const) {
    const event = { type, ...point, clickCount, timestamp };
    await cdp.send('Input.dispatchMouseEvent', { ...event, button: 'left' });
  }
}

async function tap(cdp: CDPSession, point: Point, timestamp: number): Promise<void> {
  await Promise.all([
    cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp }),
    cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp }),
  ]);
}
