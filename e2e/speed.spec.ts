import type { Locator, Page } from '@playwright/test';
import { BOARD_F } from '../src/testing/boards';
import { expectAccessible } from './support/axe';
import { clearBoard, loseRanked, winRanked } from './support/ranked-game';
import { expect, test } from './support/test';

const figure = (page: Page, name: string): Locator => page.locator(`[data-figure=${name}]`);

test('the panel shows the picked figures in place of the result, as the review does', async ({
  game,
  page,
}) => {
  await game.openF1();
  await game.button('Settings').click();
  await page.getByRole('switch', { name: 'Show the speed panel' }).click();
  await game.button('Close').click();
  await game.button('Choose stats').click();
  await page.getByRole('switch', { name: 'Skip the result dialog' }).click();
  await page.getByRole('checkbox', { name: /^Mouse path/ }).check();
  await page.getByRole('checkbox', { name: /^Chords/ }).uncheck();
  await expectAccessible(page);
  await game.button('Close').click();
  await expect(game.dialog).toHaveCount(0);
  await expect(figure(page, 'left')).toHaveText('1');
  await expect(figure(page, 'bbbv')).toHaveText('–');
  await expect(figure(page, 'chords')).toHaveCount(0);

  await game.cell(3, 3).click();
  await clearBoard(game, BOARD_F);
  await expect(figure(page, 'bbbv')).toHaveText('2');
  await expect(figure(page, 'won')).toHaveText('1');
  await expectAccessible(page);
  await expect(game.dialog).toHaveCount(0);

  const names = ['estimate', 'ioe', 'path'];
  const texts = await Promise.all(names.map((name) => figure(page, name).innerText()));
  await page.getByRole('link', { name: /Review|Replay/ }).click();
  for (const [at, name] of names.entries())
    await expect(page.locator(`[data-figure=${name}]`)).toHaveText(texts[at]);
});

test('the panel leaves all of an Expert board in sight at any width @sweep', async ({
  game,
  page,
}) => {
  await game.presetSettings({ speedPanel: true });
  await game.open('/play/expert');
  for (const [width, height] of [
    [1366, 768],
    [1100, 700],
    [900, 700],
  ]) {
    await page.setViewportSize({ width, height });
    await game.painted();
    await expect(page.getByTestId('speed-panel')).toBeInViewport({ ratio: 1 });
    for (const cell of [game.cell(1, 1), game.cell(16, 1), game.cell(16, 30)]) {
      await expect(cell).toBeInViewport({ ratio: 1 });
      await cell.click({ trial: true });
    }
  }
});

test('1, 2 and 3 choose the level, but not on the number pad or in a name @sweep', async ({
  game,
  page,
}) => {
  const cells = page.getByRole('gridcell');
  await game.open('/play/beginner');
  await page.keyboard.press('3');
  await expect(cells).toHaveCount(480);
  await page.keyboard.press('2');
  await expect(cells).toHaveCount(256);
  await game.face.dispatchEvent('keydown', { key: '3', code: 'Numpad3' });
  await loseRanked(game);
  await expect(game.dialog).toBeVisible();
  await expect(page).toHaveURL(/intermediate/);
  await page.keyboard.press('1');
  await expect(cells).toHaveCount(81);
  await winRanked(game);
  await page.getByLabel('Your name').pressSequentially('q23');
  await expect(page.getByLabel('Your name')).toHaveValue('q23');
});

for (const on of [false, true]) {
  test(`Q restarts only by its setting, and 2 can be turned off: ${on} @sweep`, async ({
    game,
    page,
  }) => {
    await game.presetSettings({ restartKey: on, levelKeys: false });
    await game.openF1();
    await page.keyboard.press('2');
    await page.keyboard.press('q');
    await game.painted();
    await game.expectState(2, 2, on ? 'covered' : '1');
    await expect(page).toHaveURL(/board/);
  });
}
