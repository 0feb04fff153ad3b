import { Browser, BrowserContext } from '@playwright/test';
import { median } from 'es-toolkit';
import { boardLink } from '../cypress/journeys/boards';
import { Place } from '../cypress/journeys/steps';
import { GamePage } from '../e2e/support/game-page';
import { Size } from '../src/app/core/engine/grid';
import { Figure, ratioFigure } from './measure';
import { clickAndPaint, inNewProfile, metricsOf } from './pages';

const ROUNDS = 7;
/** These catch a regression. They are not figures to tune toward. */
const CLICK_RATIO = 3;
const CASCADE_RATIO = 1.7;

interface Work {
  readonly layout: readonly string[];
  readonly clicks: readonly Place[];
  readonly opens: number;
}

/** Every other row is mines, so each click opens one number. */
export const SINGLE_CLICKS: Work = {
  layout: Array.from({ length: 30 }, (_, row) => (row % 2 ? '*' : '.').repeat(30)),
  clicks: Array.from({ length: 30 }, (_, index) => [1, index + 1]),
  opens: 30,
};

/** Three mines wall in the last cell, so that the cascade does not win. */
export function cascadeOn({ rows, cols }: Size): Work {
  const ends = [...Array<string>(rows - 2).fill(''), '**', '*.'];
  const layout = ends.map((end) => end.padStart(cols, '.'));
  return { layout, clicks: [[1, 1]], opens: rows * cols - 4 };
}

/** Takes turns between the measures, each in fresh profiles, and returns each one's median. */
export async function medianCosts(
  browser: Browser,
  measures: readonly ((context: BrowserContext) => Promise<number>)[],
  rounds = ROUNDS,
): Promise<number[]> {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) {
      samples[index].push(await inNewProfile(browser, measure));
    }
  }
  return samples.map((each) => median(each));
}

export async function clickFigures(
  browser: Browser,
  url: string,
  bareUrl: string,
): Promise<Figure[]> {
  const compare = async (name: string, work: Work, limit: number): Promise<Figure> => {
    const [ours, bare] = await medianCosts(browser, [
      (context) => msPerClick(context, url, work, showDialog),
      (context) => msPerClick(context, bareUrl, work),
    ]);
    return ratioFigure(`${name} on 30 × 30`, ours, bare, 'bare page', limit);
  };
  return [
    await compare('A click', SINGLE_CLICKS, CLICK_RATIO),
    await compare('A full cascade', cascadeOn({ rows: 30, cols: 30 }), CASCADE_RATIO),
  ];
}

/** In real play a dialog has been shown, which leaves Material's listeners on the page. */
async function showDialog(game: GamePage): Promise<void> {
  await game.choose('Help', 'About');
  await game.dialog.waitFor();
  await game.page.keyboard.press('Escape');
  await game.dialog.waitFor({ state: 'detached' });
}

/** Main-thread CPU time from the press to the painted result, with autosave and speech on. */
export async function msPerClick(
  context: BrowserContext,
  url: string,
  work: Work,
  prepare?: (game: GamePage) => Promise<void>,
): Promise<number> {
  const game = new GamePage(await context.newPage());
  const { page } = game;
  await game.open(url + boardLink(work.layout));
  await prepare?.(game);
  await page.waitForTimeout(700);
  const points = await Promise.all(work.clicks.map((place) => game.centreOf(...place)));
  const { cdp, read } = await metricsOf(page);
  const before = await read('TaskDuration');
  for (const point of points) {
    await clickAndPaint(game, cdp, point);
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
