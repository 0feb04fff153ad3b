import { Page } from '@playwright/test';
import { boardLink } from '../cypress/journeys/boards';
import { BOARD_F } from '../src/testing/boards';
import { playByEar } from '../src/testing/ear-player';
import { Listener } from './support/listener';
import { expect, test } from './support/test';

const F = boardLink(BOARD_F);
const focused = (page: Page) => page.locator(':focus');

test('Beginner is won with keys, knowing only what is spoken', async ({ game, page }) => {
  const listener = await Listener.on(page);
  await page.goto('/play/beginner?mode=no-guess&seed=ear');
  await game.button('Settings').click();
  await game.select('Screen reader detail', 'Brief');
  await game.button('Close').click();
  await expect(game.button('Settings')).toBeFocused();
  await game.cell(1, 1).focus();
  await listener.walk('Numpad3', 'Numpad3', 'Numpad3', 'Numpad3');
  await expect(game.cell(5, 5)).toBeFocused();
  const { won } = await playByEar((key, isStep) => listener.hear(key, isStep));
  expect(won).toBe(true);
  await game.expectFace('cool');
});

test('the first Tab skips to the board, and each new page is named @sweep', async ({
  game,
  page,
}) => {
  await game.open('/play/expert');
  const skip = page.getByRole('link', { name: /^Skip to/ });
  await skip.waitFor({ state: 'attached' });
  await page.keyboard.press('Tab');
  await expect(focused(page)).toHaveText('Skip to the board');
  await page.keyboard.press('Enter');
  await expect(game.cell(1, 1)).toBeFocused();
  await expect(page).toHaveURL(/\/play\/expert$/);
  await game.cell(8, 8).click();
  await page.getByRole('link', { name: 'History' }).click();
  await expect(game.spoken).toHaveText('History.');
  await expect(skip).toHaveText('Skip to the content');
  await skip.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await page.goBack();
  await expect(game.spoken).toHaveText('Expert, Classic. Paused.');
  await expect(game.button('Resume')).toBeFocused();
  await page.keyboard.press('s');
  await expect(game.spoken).toContainText('Paused. 99 mines left.');
});

test('a loss is spoken once, and the lost board can be explored @sweep', async ({ game, page }) => {
  const listener = await Listener.on(page);
  await game.open(F);
  await game.cell(1, 2).focus();
  await listener.press('f');
  await listener.walk('ArrowLeft');
  await listener.press('Enter');
  await expect(game.button('Play again')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(focused(page)).toHaveText('exploded mine, row 1, column 1');
  await listener.walk('ArrowRight');
  await expect(focused(page)).toHaveText('wrong flag, no mine here, row 1, column 2');
  await listener.walk('Control+End', 'Home');
  await expect(focused(page)).toHaveText('mine, row 5, column 1');
  expect((await listener.everything()).filter((text) => text.includes('lost'))).toHaveLength(1);
  expect(await listener.press('s')).toContain('Wrong flag at row 1, column 2.');
});

test('the status is spoken each time, at either length @sweep', async ({ game, page }) => {
  const listener = await Listener.on(page);
  await game.open(F);
  await game.cell(1, 1).focus();
  const full = await listener.press('s');
  expect(await listener.press('s')).toBe(full);
  await game.button('Settings').click();
  await game.select('Screen reader detail', 'Brief');
  await game.button('Close').click();
  await expect(game.button('Settings')).toBeFocused();
  await game.cell(1, 1).focus();
  const brief = await listener.press('s');
  expect(brief).toContain('22 safe cells left.');
  expect(brief.length).toBeLessThan(full.length);
});

test('bare clicks and the reading buttons are enough for a phone’s screen reader @sweep', async ({
  game,
  page,
}) => {
  await game.open(F);
  await game.cell(3, 3).dispatchEvent('click');
  await expect(game.spoken).toHaveText('Opened 21 cells. 1 safe cell left.');
  await game.button('Next number').dispatchEvent('click');
  await expect(focused(page)).toHaveText(/^\d, row/);
  await game.button('Read row').dispatchEvent('click');
  await expect(game.spoken).toContainText('Row ');
  await game.cell(1, 1).focus();
  await game.button('Next easy move').dispatchEvent('click');
  await expect(game.spoken).toHaveText('Can flag. covered: left.');
  await game.button('Compare').dispatchEvent('click');
  await expect(game.spoken).toContainText('The 1, down, needs 1 and shares 1 cell.');
  await game.button('Flag').dispatchEvent('click');
  await expect(game.spoken).toHaveText('Flagged left. 2 mines left.');
});

test('nothing tells a covered mine from a covered safe cell @sweep', async ({ game }) => {
  await game.openF1();
  const markup = async (row: number, col: number) =>
    (await game.cell(row, col).evaluate((cell) => cell.outerHTML)).replace(/column \d/, '');
  expect(await markup(5, 1)).toBe(await markup(5, 2));
  await expect(game.cell(5, 1)).toHaveAccessibleName('covered, row 5, column 1');
  await game.cell(3, 3).click();
  await expect(game.cell(3, 3)).toHaveText('empty, row 3, column 3');
});

test('the focus comes back to the board after the menus and dialogs that deal a game @sweep', async ({
  game,
  page,
}) => {
  await game.open('/play/beginner');
  await game.button('Game').press('Enter');
  await page.keyboard.press('Enter');
  await expect(game.cell(1, 1)).toBeFocused();
  await page.keyboard.press('?');
  await expect(game.dialog).toContainText('Flag, question mark, clear');
  await page.keyboard.press('Escape');
  await expect(game.cell(1, 1)).toBeFocused();
  await game.choose('Game', 'Custom…');
  await page.getByLabel('Mines', { exact: true }).fill('20');
  await page.keyboard.press('Enter');
  await expect(game.minesLeft).toHaveAttribute('data-value', '20');
  await expect(game.cell(1, 1)).toBeFocused();
  await game.choose('Game', 'Custom…');
  await game.button('Cancel').click();
  await expect(game.button('Game')).toBeFocused();
});

test('a key still held from the last move does not run on into the result @sweep', async ({
  game,
  page,
}) => {
  await game.open(F);
  await game.cell(1, 1).focus();
  await page.keyboard.down('Enter');
  await expect(game.button('Play again')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect((await game.picture())[0]).toBe('X....');
  // Any sooner, it would be the second half of a double Enter.
  await page.waitForTimeout(550);
  await page.keyboard.press('Enter');
  await game.expectFace('smile');
});

test('F2 closes an open menu @sweep', async ({ game, page }) => {
  await game.openF1();
  await game.button('Game').click();
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('F2');
  await expect(page.getByRole('menu')).toHaveCount(0);
  await expect(game.cell(1, 1)).toBeFocused();
});
