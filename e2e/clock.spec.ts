import { boardLink } from '../cypress/journeys/boards';
import { BOARD_F } from '../src/testing/boards';
import { GamePage } from './support/game-page';
import { storedRows } from './support/storage';
import { expect, test } from './support/test';

/** Stops time, for timers and for events' stamps alike, so that only the test moves it. */
async function openWithStillClock(game: GamePage) {
  const { page } = game;
  await page.addInitScript(() => {
    let now = 1000;
    performance.now = () => now;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
    addEventListener('wait', (event) => (now += (event as CustomEvent<number>).detail));
  });
  await game.open(boardLink(BOARD_F));
  return (ms: number) =>
    page.evaluate((detail) => dispatchEvent(new CustomEvent('wait', { detail })), ms);
}

const setHidden = (game: GamePage, hidden: boolean) =>
  game.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

const expectTimer = (game: GamePage, seconds: number) =>
  expect(game.timer).toHaveAttribute('data-value', String(seconds));

test('the clock runs from the opening release to the last move, and one value is shown everywhere', async ({
  game,
  page,
}) => {
  const wait = await openWithStillClock(game);
  await wait(5000);
  await game.cell(1, 1).click({ button: 'right' });
  await wait(5000);
  await game.cell(3, 3).click();
  await expectTimer(game, 0);
  await wait(12_340);
  await game.cell(5, 2).click();
  await wait(9000);
  await expect(game.dialog).toContainText('12.340 s');
  await expectTimer(game, 12);
  expect(await storedRows(page, 'summaries')).toMatchObject([{ timeMs: 12_340 }]);
});

test('a hidden tab stops the clock and hides the board', async ({ game }) => {
  const wait = await openWithStillClock(game);
  await game.cell(3, 3).click();
  await wait(5000);
  await setHidden(game, true);
  await wait(60_000);
  await setHidden(game, false);
  await game.expectPicture(Array(5).fill('.....'));
  await game.button('Resume').click();
  await wait(2000);
  await expectTimer(game, 7);
  await wait(1_000_000);
  await expectTimer(game, 1007);
});

test('a pause exposes no number, takes no move, and gives the focus back', async ({
  game,
  page,
}) => {
  const wait = await openWithStillClock(game);
  await game.cell(3, 3).click();
  await wait(3000);
  await page.keyboard.press('p');
  await expect(game.button('Resume')).toBeFocused();
  await expect(page.getByRole('gridcell')).toHaveCount(0);
  await expect(page.locator('[role=grid]')).not.toContainText('empty');
  const { x, y } = await game.centreOf(5, 1);
  await page.mouse.click(x, y);
  await game.cell(5, 1).dispatchEvent('click');
  await wait(8000);
  await expectTimer(game, 3);
  await game.button('Resume').press('p');
  await game.expectPicture(['.1000', '11000', '00000', '12110', '...10']);
  await expect(game.cell(3, 3)).toBeFocused();
});

test('a reload keeps the moves that the database had yet to take', async ({ game, page }) => {
  await game.open('/play/expert?mode=opening');
  // A transaction that never ends holds up every write, until the reload aborts them all.
  await page.evaluate(async () => {
    const opening = indexedDB.open('minesweeper');
    await new Promise((opened) => (opening.onsuccess = opened));
    const store = opening.result.transaction('saves', 'readwrite').objectStore('saves');
    const again = () => void (store.count().onsuccess = again);
    again();
    IDBTransaction.prototype.commit = () => undefined;
  });
  await game.cell(8, 15).click();
  await page.locator('[data-state=covered]').first().click({ button: 'right' });
  const before = await game.picture();
  await page.reload();
  await game.button('Resume').click();
  await game.expectPicture(before);
});

test('a reload brings back the cells, the marks and the time, paused', async ({ game, page }) => {
  const wait = await openWithStillClock(game);
  await game.open('/play/expert?mode=opening');
  await game.cell(8, 15).click();
  await wait(4200);
  await page.locator('[data-state=covered]').first().click({ button: 'right' });
  const before = await game.picture();
  await page.reload();
  await expect(game.button('Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await game.expectPicture(before);
  await expectTimer(game, 4);
});
