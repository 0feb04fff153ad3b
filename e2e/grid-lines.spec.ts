import { boardLink } from '../cypress/journeys/boards';
import { phone } from './support/devices';
import { expect, test } from './support/test';

const WIDE = boardLink(Array.from({ length: 16 }, () => '.'.repeat(28) + '*.'));

const SCREENS = {
  'a zoomed desktop': { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.25 },
  'an upright phone': phone(),
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    for (const skin of ['modern', 'classic'] as const) {
      test(`a line runs along each row and column, in the ${skin} skin @sweep`, async ({
        game,
        page,
      }) => {
        await game.presetSettings({ skin });
        await game.open(WIDE);
        const edges = (selector: string, side: 'left' | 'top') =>
          page.$$eval(
            selector,
            (elements, side) => [...new Set(elements.map((e) => e.getBoundingClientRect()[side]))],
            side,
          );
        for (const [lines, side] of [
          ['app-grid-lines .rows > div', 'top'],
          ['app-grid-lines .columns > div', 'left'],
        ] as const) {
          await expect(async () =>
            expect(await edges(lines, side)).toEqual(await edges('[role=gridcell]', side)),
          ).toPass();
          await expect(page.locator(lines).last()).not.toHaveCSS(`border-${side}-width`, '0px');
        }
      });
    }
  });
}
