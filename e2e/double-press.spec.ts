import { Locator } from '@playwright/test';
import { Fingers, phone } from './support/devices';
import { GAP_MS, Presser, pressTwice } from './support/double-press';
import { GamePage } from './support/game-page';
import { expect, test } from './support/test';

const SEEDED = '/play/custom?rows=30&cols=30&mines=300&seed=twice';

/** `under` selects what the second press must land on. */
function twice(target: Locator, by: Presser, under = '[data-state=covered]'): Promise<void> {
  const page = target.page();
  return pressTwice(target, by, async (point) => {
    await target.waitFor({ state: 'hidden' });
    await expect(page.locator('.cdk-overlay-backdrop')).toHaveCount(0);
    await page.evaluate((ms) => new Promise((done) => setTimeout(done, ms)), GAP_MS);
    const beneath = await page.evaluate(
      ({ x, y, under }) => !!document.elementFromPoint(x, y)?.closest(under),
      { ...point, under },
    );
    expect(beneath, `What lay under ${String(target)}`).toBe(true);
  });
}

/** Every way that a button comes to lie over the board, with that button. */
function overlays(game: GamePage): Record<string, () => Promise<Locator>> {
  const item = (name: string) => game.page.locator('[mat-menu-item]', { hasText: name });
  const inDialog = (name: string) => game.dialog.getByRole('button', { name, exact: true });
  const viaMenu = (menu: string, entry: string, name: string) => async () => {
    await game.choose(menu, entry);
    return inDialog(name);
  };
  const viaButton = (name: string, target: Locator) => async () => {
    await game.button(name).click();
    return target;
  };
  return {
    Resume: viaButton('Pause', game.button('Resume')),
    'Settings > Close': viaButton('Settings', inDialog('Close')),
    'Custom > Cancel': viaMenu('Game', 'Custom…', 'Cancel'),
    'Leaderboard > Close': viaMenu('Game', 'Hero leaderboard…', 'Close'),
    'How to play > Close': viaMenu('Help', 'How to play', 'Close'),
    'Keys > Close': viaMenu('Help', 'Keys', 'Close'),
    'About > Close': viaMenu('Help', 'About', 'Close'),
    'Game > Expert': viaButton('Game', item('Expert')),
  };
}

for (const by of ['mouse', 'finger'] as const) {
  test.describe(`by ${by}`, () => {
    test.use(by === 'finger' ? phone() : { viewport: { width: 590, height: 640 } });

    test(
      'a double press on a button over the board makes no move',
      { tag: '@sweep' },
      async ({ game }) => {
        // It would lie between some of the buttons and the board.
        await game.presetSettings({ overview: false });
        await game.open(SEEDED);
        await game.cell(3, 3).click();
        const started = await game.picture();
        for (const [name, show] of Object.entries(overlays(game))) {
          await twice(await show(), by);
          const picture = await game.picture();
          if (name.startsWith('Game')) expect(picture.join(''), name).toMatch(/^\.+$/);
          else expect(picture, name).toEqual(started);
        }
      },
    );

    test('a double press on Play again makes no move, and the next press does @sweep', async ({
      game,
    }) => {
      // Wide enough for Play again to share its row, and so lie over the thumb's button.
      if (by === 'finger') await game.page.setViewportSize({ width: 420, height: 640 });
      // So large that the result must lie over it.
      await game.open(`/play/board?rows=40&cols=80&layout=${'a'.repeat(800)}`);
      await game.cell(1, 1).click();
      await twice(
        game.button('Play again'),
        by,
        by === 'finger' ? 'app-thumb-bar .flag' : undefined,
      );
      await expect(game.button('Flag mode')).toHaveAttribute('aria-pressed', 'false');
      await expect(game.page.locator('[role=gridcell]:not([data-state=covered])')).toHaveCount(0);
      if (by === 'finger') await (await Fingers.on(game)).tap(1, 2);
      else await game.cell(1, 2).click();
      await game.expectState(1, 2, '4');
    });
  });
}

test('Enter twice on Resume opens nothing, and Enter after an arrow does', async ({
  game,
  page,
}) => {
  await game.openF1();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('p');
  await expect(game.button('Resume')).toBeFocused();
  const cdp = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const enter = async (timestamp: number) => {
    const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp };
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  };
  await enter(start);
  await expect(game.cell(1, 2)).toBeFocused();
  await enter(start + GAP_MS / 1000);
  expect((await game.picture())[0]).toBe('.....');
  for (const key of ['ArrowRight', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await game.expectState(1, 2, '1');
});

test('a double click on Settings leaves its dialog open @sweep', async ({ game, page }) => {
  await game.open('/play/beginner');
  await pressTwice(game.button('Settings'), 'mouse', () => game.dialog.waitFor());
  await page.getByRole('switch').first().click();
  await expect(page.getByRole('switch').first()).toBeChecked();
});
