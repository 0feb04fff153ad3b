import { Browser, BrowserContext } from '@playwright/test';
import { serialize } from 'node:v8';
import { median } from 'es-toolkit';
import { boardLink } from '../cypress/journeys/boards';
import { GamePage } from '../e2e/support/game-page';
import { putRows, storedRows } from '../e2e/support/storage';
import { PointerPath } from '../src/app/core/engine/game';
import { LEVELS } from '../src/app/core/engine/levels';
import { seededRandom } from '../src/app/core/engine/random';
import { encodeLog } from '../src/app/storage/log-rows';
import { finishedGame } from '../src/testing/finished-games';
import { SINGLE_CLICKS } from './clicks';
import { Figure } from './measure';
import { inNewProfile, metricsOf } from './pages';

const ROUNDS = 3;
const TARGET_RATIO = 1.3;
const TARGET_BYTES = 6000;
const IDLE_SECONDS = 4;
const FLAGS = 15;
/** Longer than autosave's burst, so that each flag is saved alone. */
const FLAG_GAP_MS = 220;
const POINT_GAP_MS = 40;

type Costs = Record<'An idle second' | 'A flag', number>;

/** Whether saving costs more as a game grows, and what a finished game takes up. */
export async function savingFigures(browser: Browser, url: string): Promise<Figure[]> {
  const [early, late]: Costs[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    early.push(await inNewProfile(browser, (context) => costsAfter(context, url, 30)));
    late.push(await inNewProfile(browser, (context) => costsAfter(context, url, 3600)));
  }
  const costs = (['An idle second', 'A flag'] as const).map((name) => {
    const [first, last] = [early, late].map((all) => median(all.map((each) => each[name])));
    return {
      name: `${name} after an hour's play`,
      measured: `${last.toFixed(1)} ms (${(last / first).toFixed(2)}×)`,
      baseline: `${first.toFixed(1)} ms in the first minute`,
      target: `${TARGET_RATIO}×`,
      met: last <= TARGET_RATIO * first,
    };
  });
  return [...costs, sizeFigure()];
}

/** Main-thread CPU time, in a game that has had two moves a second and a pointer never at rest. */
async function costsAfter(context: BrowserContext, url: string, seconds: number): Promise<Costs> {
  const game = new GamePage(await context.newPage());
  const { page } = game;
  const link = url + boardLink(SINGLE_CLICKS.layout);
  await game.open(link);
  await game.cell(1, 1).click();
  await page.waitForTimeout(300);
  await page.goto(`${url}/manifest.webmanifest`);
  const [saved] = await storedRows(page, 'saves');
  const marks = Array.from({ length: 2 * seconds }, (_, index) => ({
    kind: 'mark',
    cell: 870 + (index % 30),
    at: 500 * index,
  }));
  const elapsedMs = 1000 * seconds;
  const path = restlessPath(elapsedMs);
  await putRows(page, 'saves', [{ ...saved, moves: [saved.moves[0], ...marks], path, elapsedMs }]);
  await game.open(link);
  await game.button('Resume').click();
  await page.waitForTimeout(1000);
  const { x, y } = await game.centreOf(2, 2);

  const { cdp, read } = await metricsOf(page);
  await cdp.send('HeapProfiler.collectGarbage');
  const msOf = async (work: () => Promise<void>): Promise<number> => {
    const before = await read('TaskDuration');
    await work();
    return 1000 * ((await read('TaskDuration')) - before);
  };
  const idle = await msOf(() => page.waitForTimeout(1000 * IDLE_SECONDS));
  const flags = await msOf(async () => {
    for (let flag = 0; flag < FLAGS; flag++) {
      await page.mouse.click(x, y, { button: 'right' });
      await page.waitForTimeout(FLAG_GAP_MS);
    }
  });
  const stored = (await storedRows(page, 'saves'))[0].moves.length;
  if (stored !== 1 + marks.length + FLAGS) throw new Error(`${stored} moves were stored.`);
  return { 'An idle second': idle / IDLE_SECONDS, 'A flag': flags / FLAGS };
}

/** Rows as V8 serialises them, which is what Chromium stores. */
function sizeFigure(): Figure {
  const sizes = Array.from({ length: 20 }, (_, index) => {
    const { summary, log } = finishedGame(LEVELS.expert, `size ${index}`);
    const recorded = { ...log, path: restlessPath(100_000) };
    const bytes = (row: unknown): number => serialize(summary).length + serialize(row).length;
    return { packed: bytes(encodeLog(recorded)), plain: bytes(recorded) };
  });
  const most = (kind: 'packed' | 'plain'): number => Math.max(...sizes.map((size) => size[kind]));
  return {
    name: 'A won Expert game with 100 s of pointer path, stored',
    measured: `${(most('packed') / 1000).toFixed(1)} kB`,
    baseline: `${(most('plain') / 1000).toFixed(1)} kB unpacked`,
    target: `${TARGET_BYTES / 1000} kB`,
    met: most('packed') <= TARGET_BYTES,
  };
}

/** Darts from place to place and slows as it arrives, with uneven timing and a hand's tremor. */
function restlessPath(ms: number): PointerPath {
  const random = seededRandom('path');
  const path: number[] = [];
  let [place, aim] = [
    [0, 0],
    [0, 0],
  ];
  for (let at = 0; at < ms - POINT_GAP_MS; at += POINT_GAP_MS - 8 + 8 * random(3) + random(2)) {
    if (!random(10)) aim = aim.map((axis) => Math.abs(axis + random(97) - 48) % 480);
    place = place.map((axis, index) => Math.round((axis + aim[index]) / 2) + random(3) - 1);
    path.push(at, ...place);
  }
  return path;
}
