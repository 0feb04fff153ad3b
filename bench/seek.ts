import { Browser, Page } from '@playwright/test';
import { median } from 'es-toolkit';
import { durationOf } from '../src/app/core/engine/game';
import { LEVELS } from '../src/app/core/engine/levels';
import { seededRandom } from '../src/app/core/engine/random';
import { writeRawvf } from '../src/app/core/formats/programs/write-rawvf';
import { luckyGame } from '../src/testing/review-games';
import { cascadeOn, medianCosts, msPerClick } from './clicks';
import { Figure, ratioFigure } from './measure';
import { LAPTOP, inNewProfile, metricsOf } from './pages';

const TARGET_RATIO = 1.3;
const WARM_UP = 10;
const SEEKS = 60;
const POINT_EVERY_MS = 30;

/** A seek can change every cell, so it is held against a bare page's cascade of that size. */
export async function seekFigures(
  browser: Browser,
  url: string,
  bareUrl: string,
): Promise<Figure[]> {
  const game = luckyGame(LEVELS.expert, 'seek', 5);
  const duration = durationOf(game);
  const costs = await inNewProfile(
    browser,
    async (context) => {
      const page = await context.newPage();
      await page.goto(`${url}/replay`);
      const buffer = Buffer.from(writeRawvf({ game, path: wanderingPath(duration) }));
      await page.locator('[type=file]').setInputFiles({ name: 'expert', mimeType: '', buffer });
      await page.getByTestId('lead').waitFor();
      const random = seededRandom('seeks');
      return costsOf(page, () => random(duration + 1));
    },
    LAPTOP,
  );
  const cascade = cascadeOn(LEVELS.expert);
  const [bare] = await medianCosts(browser, [(context) => msPerClick(context, bareUrl, cascade)]);
  const name = 'A seek to anywhere in an Expert game';
  return [ratioFigure(name, median(costs), bare, 'bare Expert cascade', TARGET_RATIO)];
}

/** A point as often as play records one. */
function wanderingPath(duration: number): number[] {
  return Array.from({ length: duration / POINT_EVERY_MS }, (_, point) => [
    point * POINT_EVERY_MS,
    Math.round(240 + 230 * Math.sin(point / 40)),
    Math.round(128 + 120 * Math.sin(point / 23)),
  ]).flat();
}

async function costsOf(page: Page, timeOf: (seek: number) => number): Promise<number[]> {
  const { read } = await metricsOf(page);
  const spent = async (): Promise<number> => 1000 * (await read('TaskDuration'));
  const costs: number[] = [];
  for (let seek = 0; seek < WARM_UP + SEEKS; seek++) {
    const before = await spent();
    await seekTo(page, timeOf(seek));
    costs.push((await spent()) - before);
  }
  return costs.slice(WARM_UP);
}

/** Resolves once the frame is drawn, and fails if that frame is not at the time asked for. */
async function seekTo(page: Page, at: number): Promise<void> {
  const shown = await page.evaluate(async (value) => {
    const slider = document.querySelector<HTMLInputElement>('[type=range]');
    if (slider) slider.valueAsNumber = value;
    slider?.dispatchEvent(new Event('input'));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return document.querySelector('[data-testid=timer]')?.getAttribute('data-value');
  }, at);
  if (Number(shown) !== Math.floor(at / 1000)) {
    throw new Error(`After a seek to ${at} ms, the timer shows ${shown}.`);
  }
}
