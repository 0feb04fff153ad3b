import { Locator } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { phone } from './support/devices';
import { loseRanked, winRanked } from './support/ranked-game';
import { expect, test } from './support/test';

const PIXEL_ART = /crispEdges/;

const widthOf = (locator: Locator): Promise<number> =>
  locator.evaluate((element) => element.getBoundingClientRect().width);

test('Classic loads only once it is chosen, and keeps the game', async ({ game, page }) => {
  await game.openF1();
  const hasArt = (): Promise<boolean> =>
    page.evaluate(() => document.head.textContent.includes('crispEdges'));
  await game.button('Settings').click();
  expect(await hasArt()).toBe(false);
  await game.select('Skin', 'Classic');
  await expect(game.cell(2, 2)).toHaveCSS('background-image', PIXEL_ART);
  await expect(game.face).toHaveCSS('background-image', PIXEL_ART);
  await expect(game.timer.locator('svg').first()).toHaveCSS('background-image', PIXEL_ART);
  expect(await hasArt()).toBe(true);
  await game.select('Skin', 'Modern');
  await expect(game.cell(2, 2)).not.toHaveCSS('background-image', PIXEL_ART);
  await game.expectState(2, 2, '1');
});

test('the window first appears in Classic, however slowly the skin arrives @sweep', async ({
  game,
  page,
}) => {
  await game.presetSettings({ skin: 'classic' });
  let delayed = 0;
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes('crispEdges')) {
      delayed++;
      await new Promise((done) => setTimeout(done, 700));
    }
    await route.fulfill({ response });
  });
  await page.addInitScript(() => {
    const check = (): void => {
      const window = document.querySelector('.window');
      if (window) document.body.dataset['first'] = getComputedStyle(window).backgroundColor;
      else requestAnimationFrame(check);
    };
    check();
  });
  await game.open('/play/beginner');
  await expect(page.locator('body')).toHaveAttribute('data-first', 'rgb(198, 198, 198)');
  expect(delayed).toBe(1);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('with only the two menus, the window hugs the board and Help leads back @sweep', async ({
  game,
  page,
}) => {
  await game.presetSettings({ skin: 'classic', menusOnly: true, cellSize: 16 });
  await game.open('/play/beginner');
  await expect(page.getByRole('banner').getByRole('button')).toHaveText(['Game', 'Help']);
  await expect(page.getByRole('banner').getByRole('link')).toHaveText([/^Skip/]);
  expect(await widthOf(page.locator('.window'))).toBeLessThanOrEqual(9 * 16 + 30);
  await game.choose('Help', 'Settings');
  await page.getByRole('switch', { name: 'Hide all but the two menus' }).click();
  await game.button('Close').click();
  await expect(game.button('Hint')).toBeVisible();
});

for (const deviceScaleFactor of [1, 1.25, 3]) {
  test.describe(`at ${deviceScaleFactor}×`, () => {
    test.use({ deviceScaleFactor });

    test(`the art is drawn at whole-number scales @sweep`, async ({ game, page }) => {
      await game.presetSettings({ skin: 'classic' });
      await game.open('/play/expert');
      await game.cell(16, 30).click({ button: 'right' });
      await game.expectState(16, 30, 'flag');
      const tile = Number(await page.locator('[data-tile]').getAttribute('data-tile'));
      for (const [art, pixels] of [
        [game.cell(1, 1), tile],
        [game.face, 23],
        [game.timer.locator('svg').first(), 11],
      ] as const) {
        const scale = ((await widthOf(art)) * deviceScaleFactor) / pixels;
        expect(scale).toBeCloseTo(Math.max(1, Math.round(scale)), 2);
      }
    });
  });
}

test('axe finds nothing in Classic, in play or after a loss @sweep', async ({ game, page }) => {
  await game.presetSettings({ skin: 'classic', speedPanel: true });
  await game.open('/play/intermediate');
  await game.button('Flag mode').waitFor();
  await expectAccessible(page);
  await loseRanked(game);
  await page.getByTestId('verdict').waitFor();
  await expectAccessible(page);
});

for (const [screen, options] of [
  ['a desktop', {}],
  ['a low window', { viewport: { width: 1280, height: 590 } }],
  ['a phone', phone()],
  ['forced colours', { forcedColors: 'active' }],
] as const) {
  test.describe(screen, () => {
    test.use(options);

    test('axe finds nothing on any page in Classic @sweep', async ({ game, page }) => {
      test.slow();
      await game.presetSettings({ skin: 'classic' });
      await game.open('/play/beginner');
      await winRanked(game);
      await game.dialog.waitFor();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await game.button('Settings').click();
      await game.dialog.getByRole('switch').first().waitFor();
      await expectAccessible(page);
      await game.button('Close').click();
      await game.button('Game').click();
      await page.getByRole('menuitem', { name: 'Hero leaderboard' }).hover();
      await expectAccessible(page);
      await page.getByRole('menuitem', { name: 'Hero leaderboard' }).click();
      await game.dialog.getByRole('link').waitFor();
      await expectAccessible(page);
      await game.dialog.getByRole('link').click();
      await page.getByTestId('lead').waitFor();
      await expectAccessible(page);
      for (const link of ['/play/expert', '/history', '/learn', '/train', '/analyse']) {
        await page.goto(link, { waitUntil: 'networkidle' });
        await expectAccessible(page);
      }
    });
  });
}

test("an open menu's name is white on navy in Classic @sweep", async ({ game, page }) => {
  await game.presetSettings({ skin: 'classic' });
  await game.openF1();
  await game.button('Game').click();
  const name = page.locator('app-menu-bar [aria-expanded=true]');
  await expect(name).toHaveCSS('color', 'rgb(255, 255, 255)');
  await expect(name).toHaveCSS('background-color', 'rgb(0, 0, 128)');
});

test('one switch in Help gives the Windows look, and takes it away @sweep', async ({
  game,
  page,
}) => {
  await game.open('/play/beginner');
  await game.choose('Help', 'Windows look');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'classic');
  await expect(page.getByRole('link', { name: 'History' })).toBeHidden();
  await winRanked(game);
  await expect(game.dialog.getByRole('button')).toHaveText(['Save', 'Play again', '']);
  await page.keyboard.press('Escape');
  await game.choose('Help', 'Windows look');
  await expect(page.getByRole('link', { name: 'History' })).toBeVisible();
});
