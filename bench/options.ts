import { Browser, BrowserContext } from '@playwright/test';
import { mean, range } from 'es-toolkit';
import { boardLink } from '../cypress/journeys/boards';
import { Place } from '../cypress/journeys/steps';
import { GamePage } from '../e2e/support/game-page';
import { FIGURE_NAMES } from '../src/app/core/engine/statistics/figure-text';
import type { Settings } from '../src/app/settings/settings';
import { SINGLE_CLICKS } from './clicks';
import { Figure, ratioFigure } from './measure';
import { clickAndPaint, inNewProfile, metricsOf } from './pages';
import { LEVELS } from '../src/app/core/engine/levels';
import { colOf, neighbourTable, rowOf } from '../src/app/core/engine/grid';
import { deal } from '../src/app/core/engine/deal';
import { seededRandom } from '../src/app/core/engine/random';
import { minesAround } from '../src/app/core/engine/layout';

const TARGET_RATIO = 1.1;

/** A setting whose cost is measured. The cells' size is fixed, so both pages paint as much board. */
interface Option {
  readonly name: string;
  readonly on: Partial<Settings>;
  readonly cellSize: Settings['cellSize'];
  /** The links with and without it, and cells that each open something. */
  readonly board?: { on: string; off: string; clicks: readonly Place[] };
  readonly limit?: number;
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

/** Clicks on cells that are numbers both in Fair and in Classic, and so need no re-laying. */
export function fairMode(): Option {
  const [spec, seed, first] = [LEVELS.expert, 'fair-clicks', 0];
  const [table, layouts] = [
    neighbourTable(spec),
    (['opening', 'classic'] as const).map((mode) => deal(spec, mode, first, seededRandom(seed))),
  ];
  const numbers = range(240, 480).filter((cell) =>
    layouts.every((layout) => !layout[cell] && minesAround(layout, table, cell) > 0),
  );
  const clicks = [first, ...numbers.slice(0, 30)].map((cell): Place => [
    rowOf(spec, cell) + 1,
    colOf(spec, cell) + 1,
  ]);
  const link = (mode: string): string => `/play/expert?mode=${mode}&seed=${seed}`;
  return {
    name: 'the Fair mode',
    on: {},
    cellSize: 28,
    limit: 1.2,
    board: { on: link('fair'), off: link('classic'), clicks },
  };
}

/** Two pages take turns click by click: the machine's speed drifts by more than the target. */
export async function optionFigures(
  browser: Browser,
  url: string,
  option: Option,
  rounds = 7,
): Promise<Figure[]> {
  const link = boardLink(SINGLE_CLICKS.layout);
  const plain = { on: link, off: link, clicks: SINGLE_CLICKS.clicks };
  const { cellSize, board = plain, limit = TARGET_RATIO } = option;
  const samples = { on: [] as number[], off: [] as number[] };
  for (let round = 0; round < rounds; round++) {
    await inNewProfile(browser, (first) =>
      inNewProfile(browser, async (second) => {
        const clickOn = await clicker(first, url + board.on, { ...option.on, cellSize });
        const clickOff = await clicker(second, url + board.off, { cellSize });
        for (const place of board.clicks) {
          samples.on.push(await clickOn(place));
          samples.off.push(await clickOff(place));
        }
      }),
    );
  }
  const [on, off] = [mean(samples.on), mean(samples.off)];
  return [ratioFigure(`A click with ${option.name}`, on, off, 'without it', limit)];
}

/** Opens a game, and returns a function that clicks a cell and gives the CPU time in ms. */
async function clicker(
  context: BrowserContext,
  url: string,
  settings: Partial<Settings>,
): Promise<(place: Place) => Promise<number>> {
  const game = new GamePage(await context.newPage());
  await game.presetSettings(settings);
  await game.open(url);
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
