import { Browser, Page } from '@playwright/test';
import { median, percentile } from 'es-toolkit';
import { durationOf } from '../src/app/core/engine/game';
import { LEVELS } from '../src/app/core/engine/levels';
import { seededRandom } from '../src/app/core/engine/random';
import { writeRawvf } from '../src/app/core/formats/write-rawvf';
import { luckyGame } from '../src/testing/review-games';
import { Figure } from './measure';
import { LAPTOP, inNewProfile } from './pages';

const FRAME_MS = 16.7;
const WARM_UP = 10;
const SEEKS = 60;
const POINT_EVERY_MS = 30;
const COSTS = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

/** What a seek costs the real page in script, style and layout, in a whole Expert game. */
export function seekFigures(browser: Browser, url: string): Promise<Figure[]> {
  const game = luckyGame(LEVELS.expert, 'seek', 5);
  const duration = durationOf(game);
  return inNewProfile(
    browser,
    async (context) => {
      const page = await context.newPage();
      await page.goto(`${url}/replay`);
      const buffer = Buffer.from(writeRawvf({ game, path: wanderingPath(duration) }));
      await page.locator('[type=file]').setInputFiles({ name: 'expert', mimeType: '', buffer });
      await page.getByTestId('lead').waitFor();

      const random = seededRandom('seeks');
      const anywhere = await costsOf(page, () => random(duration + 1));
      const endToEnd = await costsOf(page, (seek) => (seek % 2 ? duration : 0));
      return [
        figure('Seek to anywhere in an Expert game', anywhere),
        figure('Seek from end to end, which changes all 480 cells', endToEnd),
      ];
    },
    LAPTOP,
  );
}

function figure(name: string, costs: readonly number[]): Figure {
  const high = percentile(costs, 90);
  return {
    name,
    measured: `median ${median(costs).toFixed(1)} ms, p90 ${high.toFixed(1)} ms`,
    target: `p90 under ${FRAME_MS} ms`,
    met: high < FRAME_MS,
  };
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
  const session = await page.context().newCDPSession(page);
  // The thread's own clock leaves out the time that other processes take from it.
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.reduce(
      (ms, { name, value }) => ms + (COSTS.includes(name) ? 1000 * value : 0),
      0,
    );
  };
  const costs: number[] = [];
  for (let seek = 0; seek < WARM_UP + SEEKS; seek++) {
    const before = await spent();
    await seekTo(page, timeOf(seek));
    costs.push((await spent()) - before);
  }
  await session.detach();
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
