import { phone } from './support/devices';
import { GamePage } from './support/game-page';
import { clearBoard, startAndPeek } from './support/ranked-game';
import { holdDatabase, storedRows } from './support/storage';
import { expect, test } from './support/test';

test('the board and the result don’t wait for a database that another tab holds @sweep', async ({
  game,
  page,
  context,
}) => {
  test.slow();
  await game.open('/play/beginner');
  const layout = await startAndPeek(game);
  const holder = await context.newPage();
  await holder.goto('/exit');
  const release = await holdDatabase(holder);

  await clearBoard(game, layout);
  await expect(game.dialog).toContainText('This game isn’t saved yet.');
  await expect(page.getByText('Keep this tab open.')).toBeVisible();
  const closing = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await closing).dismiss();
  const newcomer = new GamePage(await context.newPage());
  await newcomer.open('/play/expert');
  await newcomer.expectState(1, 1, 'covered');

  await release();
  await expect(game.dialog.getByRole('textbox')).toBeFocused();
  await expect(game.dialog).not.toContainText('saved yet');
  await expect(page.getByText('Keep this tab open.')).toBeHidden();
  expect(await storedRows(page, 'summaries')).toMatchObject([{ result: 'won' }]);
});

test('a game is played to its result when the browser refuses its facilities', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    function refuse(): never {
      throw new DOMException('Denied', 'SecurityError');
    }
    Object.assign(window, { BroadcastChannel: refuse, AudioContext: refuse, Worker: refuse });
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, { get: refuse });
    }
    for (const name of ['locks', 'storage']) {
      Object.defineProperty(navigator, name, { get: refuse });
    }
  });
  await game.open('/play/beginner?mode=no-guess');
  await game.openF1();
  await game.cell(3, 3).click();
  await game.cell(5, 2).click();
  await expect(game.dialog).toContainText('This game isn’t saved yet.');
  await expect(page.getByText('This browser blocks storage.')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(phone());

  test('a warning neither covers nor moves the game @sweep', async ({ game, page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'indexedDB', { value: undefined }),
    );
    await game.open('/play/expert');
    await expect(page.getByText('This browser blocks storage.')).toBeVisible();
    const notice = (await page.locator('app-notices').boundingBox())!;
    const area = (await page.locator('app-game-area').boundingBox())!;
    expect(notice.y).toBeGreaterThanOrEqual(area.y + area.height);
    const place = await game.centreOf(1, 1);
    await game.button('Dismiss').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await game.centreOf(1, 1)).toEqual(place);
  });
});
