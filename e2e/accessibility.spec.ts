import { boardLink } from '../cypress/journeys/boards';
import { BOARD_F } from '../src/testing/boards';
import { expectAccessible } from './support/axe';
import { phone } from './support/devices';
import { winRanked } from './support/ranked-game';
import { expect, test } from './support/test';

const LOOKS = {
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  'high contrast': { contextOptions: { contrast: 'more' } },
  'forced colours': { contextOptions: { forcedColors: 'active' } },
  'a phone': phone(),
} as const;

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(`axe finds nothing in ${look}`, () => {
    test.use(options);

    test(`on the game’s pages and states @sweep`, async ({ game, page }) => {
      await game.open(boardLink(BOARD_F));
      await game.cell(3, 3).press('Enter');
      await game.button('Show odds').click();
      await game.button('Hint').click();
      await game.button('Tell me more').waitFor();
      await expectAccessible(page);
      await game.button('Pause').click();
      await game.button('Resume').waitFor();
      await expectAccessible(page);
      await game.button('Resume').click();
      await game.cell(1, 1).press('Enter');
      await game.dialog.waitFor();
      await expectAccessible(page);
      for (const route of ['/play/daily', '/play/hard', '/nowhere', '/exit']) {
        await page.goto(route);
        await game.button('Game').waitFor();
        await expectAccessible(page);
      }
    });

    test('in the menus and dialogs @sweep', async ({ game, page }) => {
      const checkAndClose = async (role: 'dialog' | 'menu') => {
        await page.getByRole(role).waitFor();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
        await page.getByRole(role).waitFor({ state: 'detached' });
      };
      await game.open('/play/beginner');
      await winRanked(game);
      await checkAndClose('dialog');
      for (const menu of ['Game', 'Mode: Classic']) {
        await game.button(menu).click();
        await checkAndClose('menu');
      }
      for (const [menu, item] of [
        ['Game', 'Custom…'],
        ['Game', 'Hero leaderboard…'],
        ['Help', 'How to play'],
        ['Help', 'Keys'],
        ['Help', 'About'],
      ]) {
        await game.choose(menu, item);
        await checkAndClose('dialog');
      }
      await game.button('Settings').click();
      await checkAndClose('dialog');
    });
  });
}

test.describe('at 400% zoom', () => {
  test.use({ viewport: { width: 320, height: 200 } });

  test('only the board scrolls sideways, and the keys bring every corner into view', async ({
    game,
    page,
  }) => {
    await game.open('/play/expert');
    await game.button('Settings').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expect(game.cell(1, 1)).toHaveCSS('width', '24px');
    await expect(page.locator('[data-hidden-edge=right]')).toBeVisible();
    await game.cell(1, 1).press('Control+End');
    await expect(game.cell(16, 30)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('[data-hidden-edge=left]')).toBeVisible();
    await page.keyboard.press('Control+Home');
    await expect(game.cell(1, 1)).toBeInViewport({ ratio: 1 });
  });
});

test.describe('with reduced motion', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  test('a menu opens without moving @sweep', async ({ game, page }) => {
    await game.open('/play/beginner');
    await game.button('Game').click();
    await expect(page.getByRole('menu')).toHaveCSS('animation-duration', '0s');
  });
});
