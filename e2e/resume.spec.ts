import { boardLink } from '../cypress/journeys/boards';
import { BOARD_F } from '../src/testing/boards';
import { GamePage } from './support/game-page';
import { clearBoard, winRanked } from './support/ranked-game';
import { storedRows } from './support/storage';
import { expect, test } from './support/test';

/** Opens a cell and returns the board. */
async function begin(game: GamePage, link: string, row = 5) {
  await game.open(link);
  await game.cell(row, 5).click();
  await expect(game.cell(row, 5)).not.toHaveAttribute('data-state', 'covered');
  return game.picture();
}

async function expectResumes(game: GamePage, picture: string[]) {
  await game.button('Resume').press('Enter');
  await game.expectPicture(picture);
}

const chooseMode = async (game: GamePage, item: string) => {
  await game.page.getByRole('button', { name: /^Mode: / }).click();
  await game.page.locator('[mat-menu-item]', { hasText: item }).first().click();
  await game.page.getByRole('menu').waitFor({ state: 'detached' });
};

test('a tab comes back to its own game, and finds the other @sweep', async ({
  game,
  page,
  context,
}) => {
  const own = await begin(game, '/play/expert');
  await game.button('Pause').click();
  const second = new GamePage(await context.newPage());
  const other = await begin(second, '/play/expert', 12);
  await expect.poll(() => storedRows(page, 'saves')).toHaveLength(2);

  await game.button('Unfinished games…').click();
  const listed = game.dialog.getByRole('button', { name: /^Expert · Classic/ });
  await listed.click();
  await expect(game.dialog.getByRole('alert')).toHaveText('That game is open in another tab.');
  await second.page.close();
  await page.reload();
  await expectResumes(game, own);

  await page.getByRole('link', { name: 'History' }).click();
  await game.button('Unfinished').click();
  // The tab's own game was saved last, as it left.
  await listed.last().click();
  await expectResumes(game, other);
  await page.goBack();
  await page.goBack();
  await expectResumes(game, own);
});

test('Back, / and Exit return to the game that was left @sweep', async ({ game, page }) => {
  const classic = await begin(game, '/play/expert');
  await chooseMode(game, 'No-guess');
  await game.expectState(5, 5, 'covered');
  await page.goBack();
  await expectResumes(game, classic);

  await game.open('/play/daily');
  await expect(page).toHaveTitle(/Daily/);
  await game.cell(1, 1).click({ button: 'right' });
  await expect.poll(() => storedRows(page, 'saves')).toHaveLength(2);
  await game.open('/');
  await game.expectState(1, 1, 'flag');
  await game.choose('Game', 'Exit');
  await page.getByRole('main').getByRole('link').click();
  await game.expectState(1, 1, 'flag');

  await game.choose('Game', 'Exit');
  await game.choose('Game', 'New');
  await expect(page).toHaveTitle(/Expert/);
  await game.expectState(5, 5, 'covered');
  await expect(game.button('Resume')).toHaveCount(0);
});

test('a game comes back with its scroll, cursor and flag mode @sweep', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.presetSettings({ cellSize: 32 });
  await game.open('/play/expert');
  await game.button('Flag mode').click();
  await game.cell(9, 25).click();
  const place = await game.centreOf(9, 25);
  const left = await page.locator('.scroller').evaluate(({ scrollLeft }) => scrollLeft);
  expect(left).toBeGreaterThan(360);
  await expect
    .poll(() => storedRows(page, 'saves'))
    .toMatchObject([{ view: { cursor: 264, flagMode: true, scroll: { left } } }]);
  await page.reload();
  await game.expectState(9, 25, 'flag');
  await expect(game.cell(9, 25)).toHaveAttribute('tabindex', '0');
  await expect(game.button('Flag mode')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => game.centreOf(9, 25)).toEqual(place);
});

test('Undo brings a long game back, and moves nothing', async ({ game, page }) => {
  await page.clock.install();
  const long = await begin(game, '/play/expert');
  const place = await game.centreOf(1, 1);
  await page.clock.fastForward(11_000);
  await game.face.click();
  const undo = page.getByRole('button', { name: /^Undo/ });
  await expect(undo).toBeVisible();
  expect(await game.centreOf(1, 1)).toEqual(place);
  await undo.click();
  await expectResumes(game, long);
});

test('without Web Locks, two tabs each store their result of one game @sweep', async ({
  game,
  page,
  context,
}) => {
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'locks'));
  await game.open(boardLink(BOARD_F));
  await game.cell(2, 2).click();
  await expect.poll(() => storedRows(page, 'saves')).toHaveLength(1);
  const second = new GamePage(await context.newPage());
  await second.open(boardLink(BOARD_F));
  await second.button('Resume').press('Enter');
  for (const tab of [game, second]) {
    await clearBoard(tab, BOARD_F);
    await expect(tab.dialog).toContainText('You won!');
    await expect(tab.page.getByRole('alert')).toHaveCount(0);
  }
  await expect.poll(() => storedRows(page, 'summaries')).toHaveLength(2);
  expect(await storedRows(page, 'saves')).toEqual([]);
});

test('a practice board is labelled from its start, also after a reload @sweep', async ({
  game,
  page,
}) => {
  await game.open(boardLink(BOARD_F));
  await game.cell(1, 1).click();
  await game.showDetails();
  await game.choose('More', 'Retry this board');
  await expect(page).toHaveTitle(/Practice/);
  await page.reload();
  await game.expectState(1, 1, 'covered');
  await expect(page).toHaveTitle(/Practice/);
});

test('Custom… deals a new game, and leaves the old one of that size @sweep', async ({
  game,
  page,
}) => {
  const old = await begin(game, '/play/custom?rows=12&cols=12&mines=40');
  await game.choose('Game', 'Beginner');
  await game.choose('Game', 'Custom…');
  for (const [index, value] of ['12', '12', '40'].entries()) {
    await game.dialog.getByRole('textbox').nth(index).fill(value);
  }
  await game.button('OK').click();
  await game.expectPicture(old.map(() => '.'.repeat(12)));
  await expect(game.button('Resume')).toHaveCount(0);
  await page.goBack();
  await page.goBack();
  await expectResumes(game, old);
});

test('a name that is only typed outlasts a reload @sweep', async ({ game, page }) => {
  await game.open('/play/beginner');
  await winRanked(game);
  await page.getByLabel('Your name').fill('Ada');
  await page.reload();
  await game.choose('Game', 'Hero leaderboard…');
  await expect(game.dialog.locator('td.name')).toHaveText('Ada');
});

test('a daily board whose worker fails says so, and can be tried again @sweep', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const working = Worker;
    window.Worker = function () {
      throw new Error('The worker is not available.');
    } as never;
    addEventListener('pointerdown', () => (window.Worker = working));
  });
  await page.goto('/play/daily');
  await expect(page.getByRole('alert')).toContainText('The solver could not run.');
  await game.button('Try again').click();
  await expect(page.getByRole('gridcell')).toHaveCount(256);
});
