import { Browser, BrowserContext } from '@playwright/test';
import { mean } from 'es-toolkit';
import { boardLink } from '../cypress/journeys/boards';
import { Place } from '../cypress/journeys/steps';
import { GamePage } from '../e2e/support/game-page';
import { FIGURE_NAMES } from '../src/app/core/engine/statistics/figure-text';
import type { Settings } from '../src/app/settings/settings';
import { SINGLE_CLICKS } from './clicks';
import { Figure, ratioFigure } from './measure';
import { clickAndPaint, inNewProfile, metricsOf } from './pages';

const TARGET_RATIO = 1.1;

/** A setting whose cost is measured. The cells' size is fixed, so both pages paint as much board. */
interface Option {
  readonly name: string;
  readonly on: Partial<Settings>;
  readonly cellSize: Settings['cellSize'];
}

export const SPEED_PANEL: Option = {
  name: 'the speed panel',
  on: { speedPanel: true, panelFigures: [...FIGURE_NAMES, 'gap'] },
  cellSize: 28,
};
export const CLASSIC_SKIN: Option = {
  name: 'the Classic skin',
  on: { skin: 'classic' },
  cellSize: 32,
};

/** Two pages take turns click by click: the machine's speed drifts by more than the target. */
export async function optionFigures(
  browser: Browser,
  url: string,
  option: Option,
  rounds = 7,
): Promise<Figure[]> {
  const { cellSize } = option;
  const samples = { on: [] as number[], off: [] as number[] };
  for (let round = 0; round < rounds; round++) {
    await inNewProfile(browser, (first) =>
      inNewProfile(browser, async (second) => {
        const clickOn = await clicker(first, url, { ...option.on, cellSize });
        const clickOff = await clicker(second, url, { cellSize });
        for (const place of SINGLE_CLICKS.clicks) {
          samples.on.push(await clickOn(place));
          samples.off.push(await clickOff(place));
        }
      }),
    );
  }
  const [on, off] = [mean(samples.on), mean(samples.off)];
  return [ratioFigure(`A click with ${option.name}`, on, off, 'without it', TARGET_RATIO)];
}

/** Opens a game, and returns a function that clicks a cell and gives the CPU time in ms. */
async function clicker(
  context: BrowserContext,
  url: string,
  settings: Partial<Settings>,
): Promise<(place: Place) => Promise<number>> {
  const game = new GamePage(await context.newPage());
  await game.presetSettings(settings);
  await game.open(url + boardLink(SINGLE_CLICKS.layout));
  if (settings.speedPanel) await game.page.getByTestId('speed-panel').waitFor();
  await game.page.waitForTimeout(700);
  const { cdp, read } = await metricsOf(game.page);
  return async (place) => {
    const point = await game.centreOf(...place);
    const before = await read('TaskDuration');
    await clickAndPaint(game, cdp, point);
    const seconds = (await read('TaskDuration')) - before;
    const state = await game.cell(...place).getAttribute('data-state');
    if (state === 'covered') throw new Error(`The click at ${place.join(', ')} opened nothing.`);
    return seconds * 1000;
  };
}
