import { Browser, BrowserContext } from '@playwright/test';
import { median, range } from 'es-toolkit';
import { boardLink } from '../cypress/journeys/boards';
import { GamePage } from '../e2e/support/game-page';
import { Size } from '../src/app/core/engine/grid';
import { LEVELS } from '../src/app/core/engine/levels';
import { medianCosts } from './clicks';
import { Figure, ratioFigure } from './measure';
import { LAPTOP, clickAndPaint, metricsOf } from './pages';

const LARGEST: Size = { rows: 100, cols: 100 };
const TARGET_RATIO = 2;
const ROUNDS = 5;
/** Long enough for the odds to arrive and the move to be saved. */
const SETTLE_MS = 300;

/** A click on the largest board against one on Expert, in the same window. */
export async function largeBoardFigures(browser: Browser, url: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const withOdds of [false, true]) {
    const [large, expert] = await medianCosts(
      browser,
      [LARGEST, LEVELS.expert].map(
        (size) => (context) => medianClick(context, url, size, withOdds),
      ),
      ROUNDS,
    );
    const name = `A click on 100 × 100${withOdds ? ', with the odds shown' : ''}`;
    figures.push(ratioFigure(name, large, expert, 'Expert', TARGET_RATIO));
  }
  return figures;
}

/** One cell in five is a mine, as on Expert, and no cell is a zero. */
const layoutOf = ({ rows, cols }: Size): string[] =>
  range(rows).map((row) =>
    range(cols)
      .map((col) => ((col + 2 * row) % 5 ? '.' : '*'))
      .join(''),
  );

async function medianClick(
  context: BrowserContext,
  url: string,
  size: Size,
  withOdds: boolean,
): Promise<number> {
  const game = new GamePage(await context.newPage());
  const { page } = game;
  await page.setViewportSize(LAPTOP);
  await game.presetSettings({ cellSize: 24 });
  const layout = layoutOf(size);
  await game.open(url + boardLink(layout));
  const row = 5;
  const [first, ...cols] = range(2, 24).filter((col) => layout[row - 1][col - 1] === '.');
  await game.cell(row, first).click();
  if (withOdds) {
    await page.getByRole('button', { name: /odds/i }).click();
    await page.locator('app-odds-drawing').waitFor();
  }
  const points = await Promise.all(cols.map((col) => game.centreOf(row, col)));
  await page.waitForTimeout(700);
  const { cdp, read } = await metricsOf(page);
  const costs: number[] = [];
  for (const point of points) {
    const before = await read('TaskDuration');
    await clickAndPaint(game, cdp, point);
    await page.waitForTimeout(SETTLE_MS);
    costs.push(1000 * ((await read('TaskDuration')) - before));
  }
  const [opened, rated] = await Promise.all(
    ['[role=gridcell]:not([data-state=covered])', '[data-odds]'].map((cells) =>
      page.locator(cells).count(),
    ),
  );
  if (opened !== points.length + 1 || rated !== (withOdds ? size.rows * size.cols - opened : 0)) {
    throw new Error(`${opened} cells opened and ${rated} have odds.`);
  }
  return median(costs);
}
