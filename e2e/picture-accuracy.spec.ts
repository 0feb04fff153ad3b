import { range } from 'es-toolkit';
import { boardLink } from '../cypress/journeys/boards';
import { layoutToRows } from '../src/app/core/engine/layout';
import { LEVELS } from '../src/app/core/engine/levels';
import { seededRandom } from '../src/app/core/engine/random';
import { midGame } from './pictures/positions';
import { addReader } from './pictures/reader-page';
import { GamePage } from './support/game-page';
import { expect, test } from './support/test';

/** The reader was tuned on seeds below 2,000. */
const SEEDS = range(2000, 2000 + Number(process.env['PICTURES'] ?? 120));

test('pictures in made-up skins are read exactly, or with their doubts marked @sweep', async ({
  page,
}) => {
  test.setTimeout(SEEDS.length * 3000);
  await addReader(page);
  const trials = [];
  for (const seed of SEEDS) {
    trials.push(
      await page.evaluate(async (seed) => {
        const { file, view, about } = await reader.generated(seed);
        return { ...(await reader.tryFile(file, view)), about };
      }, seed),
    );
  }
  const faults = trials.filter(({ fault }) => fault);
  const silent = faults.filter(({ isSilent }) => isSilent);
  console.log(
    `${trials.length - faults.length} of ${trials.length} exact, ${silent.length} wrong without a mark`,
  );
  expect(faults.length / trials.length, JSON.stringify(faults)).toBeLessThanOrEqual(0.05);
  expect(silent.length / trials.length, JSON.stringify(silent)).toBeLessThan(0.01);
});

for (const [look, cellSize, deviceScaleFactor] of [
  [{ theme: 'light' }, 16, 0.75],
  [{ theme: 'light' }, 28, 1.25],
  [{ theme: 'dark' }, 20, 1.1],
  [{ theme: 'dark' }, 40, 2.5],
  [{ theme: 'contrast' }, 24, 1],
  [{ skin: 'classic' }, 16, 1],
  [{ skin: 'classic' }, 32, 1.5],
] as const) {
  test(`our own ${Object.values(look).join()} skin is read at ${cellSize * deviceScaleFactor} px @sweep`, async ({
    browser,
    baseURL,
    page,
  }) => {
    const spec = cellSize > 28 ? LEVELS.beginner : LEVELS.intermediate;
    const { position, clicks } = midGame(
      spec,
      seededRandom(`own ${cellSize} ${deviceScaleFactor}`),
    );
    const context = await browser.newContext({ baseURL, deviceScaleFactor });
    const game = new GamePage(await context.newPage());
    await game.presetSettings({ ...look, cellSize });
    await game.open(boardLink(layoutToRows(spec, position.layout ?? new Uint8Array())));
    for (const [kind, cell] of clicks) {
      const target = game.page.getByRole('gridcell').nth(cell);
      await (kind === 'open' ? target.dispatchEvent('click') : target.press('f'));
    }
    await game.page.locator('main').focus();
    await game.painted();
    await addReader(page);
    for (const shot of [{ type: 'png' }, { type: 'jpeg', quality: 70 }] as const) {
      const base64 = (await game.page.screenshot(shot)).toString('base64');
      const trial = await page.evaluate(
        ({ base64, cells, ...size }) => {
          const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
          return reader.tryFile(new Blob([bytes]), { ...size, cells: Uint8Array.from(cells) });
        },
        { base64, ...spec, cells: [...position.cells] },
      );
      expect.soft(trial.fault, shot.type).toBeUndefined();
    }
    await context.close();
  });
}
