import { Browser, BrowserContext } from '@playwright/test';
import { median } from 'es-toolkit';
import { boardLink } from '../cypress/journeys/boards';
import { Place } from '../cypress/journeys/steps';
import { GamePage } from '../e2e/support/game-page';
import { Figure } from './measure';
import { inNewProfile, metricsOf } from './pages';

const ROUNDS = 7;
const TARGET_RATIO = 1.75;

interface Work {
  readonly layout: readonly string[];
  readonly clicks: readonly Place[];
  readonly opens: number;
}

const thirty = (row: (index: number) => string): string[] =>
  Array.from({ length: 30 }, (_, index) => row(index));

/** Every other row is mines, so each click opens one number. */
export const SINGLE_CLICKS: Work = {
  layout: thirty((row) => (row % 2 ? '*' : '.').repeat(30)),
  clicks: Array.from({ length: 30 }, (_, index) => [1, index + 1]),
  opens: 30,
};

/** Three mines wall in the last cell, so that the cascade does not win. */
const CASCADE: Work = {
  layout: thirty((row) => ({ 28: '**', 29: '*.' })[row]?.padStart(30, '.') ?? '.'.repeat(30)),
  clicks: [[1, 1]],
  opens: 896,
};

export async function clickFigures(
  browser: Browser,
  url: string,
  bareUrl: string,
): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, work] of Object.entries({
    'A click': SINGLE_CLICKS,
    'A full cascade': CASCADE,
  })) {
    const samples = { ours: [] as number[], bare: [] as number[] };
    for (let round = 0; round < ROUNDS; round++) {
      samples.ours.push(await inNewProfile(browser, (context) => msPerClick(context, url, work)));
      samples.bare.push(
        await inNewProfile(browser, (context) => msPerClick(context, bareUrl, work)),
      );
    }
    const [ours, bare] = [median(samples.ours), median(samples.bare)];
    figures.push({
      name: `${name} on 30 × 30`,
      measured: `${ours.toFixed(1)} ms (${(ours / bare).toFixed(2)}×)`,
      baseline: `bare page ${bare.toFixed(1)} ms`,
      target: `${TARGET_RATIO}×`,
      met: ours <= TARGET_RATIO * bare,
    });
  }
  return figures;
}

/** Main-thread CPU time from the press to the painted result, with autosave and speech on. */
export async function msPerClick(
  context: BrowserContext,
  url: string,
  work: Work,
): Promise<number> {
  const game = new GamePage(await context.newPage());
  const { page } = game;
  await game.open(url + boardLink(work.layout));
  await page.waitForTimeout(700);
  const points = await Promise.all(work.clicks.map((place) => game.centreOf(...place)));
  const { cdp, read } = await metricsOf(page);
  const before = await read('TaskDuration');
  for (const point of points) {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await cdp.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
      await game.painted();
    }
  }
  const seconds = (await read('TaskDuration')) - before;
  const opened = (await game.picture()).join('').replace(/\D/g, '').length;
  if (opened !== work.opens) throw new Error(`${opened} cells opened, not ${work.opens}.`);
  // Drops the saved game, so that this profile's next visit starts afresh.
  await page.keyboard.press('F2');
  await page.waitForTimeout(200);
  await page.close();
  return (seconds * 1000) / points.length;
}
