import { GamePage } from './support/game-page';
import { storedRows } from './support/storage';
import { expect, test } from './support/test';

test('a wrong link names its value and deals no board @sweep', async ({ page }) => {
  const widths = ['10000', '0', '-1', '9.5', 'abc', ''];
  for (const [link, message] of [
    ...widths.map((cols) => [
      `/play/custom?rows=9&cols=${cols}&mines=9`,
      `“${cols}” for cols. It must be a whole number from 9 to 30.`,
    ]),
    ['/play/hard', 'beginner, intermediate, expert'],
    ['/play/expert?mode=easy', 'classic, opening, fair, strict, no-guess'],
    ['/play/daily?date=2026-02-30', '“2026-02-30”'],
    ['/play/%zz', '%zz'],
    ['/play/expert/more', '/play/expert/more'],
    ['/puzzles', '/race, /learn, /train, /analyse'],
    ['/nowhere.html', '/nowhere.html'],
  ]) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('grid')).toHaveCount(0);
  }
});

test('a part of the game that fails to load is reported, until it loads', async ({
  browser,
  baseURL,
}) => {
  // In a context of its own, since any other test fails on the errors that this one causes.
  const game = new GamePage(await browser.newPage({ baseURL }));
  await game.open('/play/beginner');
  await game.button('Settings').waitFor();
  await game.page.route('**/*.js', (route) => route.abort());
  await game.button('Settings').click();
  await expect(game.page.getByRole('alert')).toContainText('could not be loaded');
  await game.page.unroute('**/*.js');
  await game.button('Settings').click();
  await expect(game.dialog).toBeVisible();
  await expect(game.page.getByText('could not be loaded')).toBeHidden();
  await game.page.close();
});

test('an error while a page is drawn shows a message and a way on', async ({
  browser,
  baseURL,
}) => {
  const game = new GamePage(await browser.newPage({ baseURL }));
  await game.open('/play/beginner');
  await game.page.evaluate(() => Object.defineProperty(Intl, 'DateTimeFormat', { value: null }));
  await game.page.getByRole('link', { name: 'Daily' }).click();
  await expect(game.page.getByRole('alert')).toContainText('Something went wrong');
  await game.button('Reload').click();
  await expect(game.page.getByRole('link', { name: 'Daily' })).toBeVisible();
  await expect(game.page.getByRole('alert')).toBeHidden();
  await game.page.close();
});

test('a link works as people type it', async ({ game, page }) => {
  await game.open('/PLAY/Custom/?Rows=１２&cols=%2010%20&mines=5');
  await expect(page.getByRole('gridcell')).toHaveCount(120);
});

test('a link’s options hold for that link only', async ({ game, page }) => {
  await game.open('/play/beginner?lang=zh-Hant&marks=off&mode=opening');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hant');
  await game.cell(1, 1).click({ button: 'right', clickCount: 2 });
  await game.cell(5, 5).click();
  await game.expectState(5, 5, '0');
  await expect
    .poll(() => storedRows(page, 'saves'))
    .toMatchObject([{ rules: { questionMarks: false } }]);
  await game.open('/play/beginner');
  await game.cell(1, 1).click({ button: 'right', clickCount: 2 });
  await game.expectState(1, 1, 'question');
  await expect(game.button('Mode: Classic')).toBeVisible();
});

test('a link’s language lasts through other pages and a reload, and can be saved @sweep', async ({
  game,
  page,
}) => {
  await game.open('/play/beginner?lang=zh-CN');
  await game.choose('游戏', '退出');
  await expect(page).toHaveURL(/exit\?lang=zh-Hans$/);
  await page.reload();
  await game.button('设置').click();
  await game.select('语言', '简体中文');
  await expect(page).toHaveURL(/exit$/);
  await game.open('/play/beginner');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
});

test('a seed deals the same board again', async ({ game }) => {
  await game.open('/play/expert?seed=club&mode=no-guess');
  await game.cell(8, 8).click();
  await game.expectState(8, 8, '0');
  const first = await game.picture();
  await game.face.click();
  await game.expectState(8, 8, 'covered');
  await game.cell(8, 8).click();
  await game.expectPicture(first);
});

for (const mines of [1, 899]) {
  test(`30 × 30 plays with ${mines} mines @sweep`, async ({ game }) => {
    await game.open(`/play/custom?rows=30&cols=30&mines=${mines}&seed=edge`);
    await game.cell(15, 15).click();
    await game.expectFace('cool');
  });
}

test.describe('in a browser set to Taiwan’s Chinese', () => {
  test.use({ locale: 'zh-TW' });

  test('the game is shown and spoken in Traditional Chinese', async ({ game }) => {
    await game.openF1();
    await expect(game.button('遊戲')).toBeVisible();
    await expect(game.spoken).toContainText('21');
    await expect(game.spoken).not.toContainText(/[a-z]/);
  });
});
