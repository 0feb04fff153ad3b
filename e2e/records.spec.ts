import { GamePage } from './support/game-page';
import { clearBoard, loseRanked, startAndPeek, winRanked } from './support/ranked-game';
import { putRows, storedRows } from './support/storage';
import { expect, test } from './support/test';

const nameField = (game: GamePage) => game.page.getByLabel('Your name');
const heroes = (game: GamePage) => game.dialog.locator('td.name');

async function winAs(game: GamePage, name: string) {
  await winRanked(game);
  await nameField(game).fill(name);
  await nameField(game).press('Enter');
  await expect(game.dialog).toHaveCount(0);
}

test('wins outlast a loss, a retry, Back, a reload and a damaged row @sweep', async ({
  game,
  page,
}) => {
  const names = ['扫雷（M）𠮷', '<b>bold</b>', '{{count}}'];
  await game.open('/play/intermediate');
  await game.choose('Game', 'Beginner');
  for (const name of names) {
    await winAs(game, name);
    await game.face.click();
  }
  await loseRanked(game);
  await expect(game.dialog).not.toContainText('leaderboard');
  await game.showDetails();
  await game.choose('More', 'Retry this board');
  await page.goBack();
  const damaged = { id: 'damaged', leaderboard: 'beginner/classic', timeMs: 1, endedAt: 1 };
  await putRows(page, 'summaries', [damaged]);
  await page.reload();
  await game.choose('Game', 'Hero leaderboard…');
  await expect(heroes(game)).toHaveCount(3);
  expect((await heroes(game).allInnerTexts()).sort()).toEqual(names.sort());
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toContainText('damaged');
  expect(await storedRows(page, 'summaries')).toContainEqual(damaged);
});

test('the record dialog carries the result, and leaves an input method its keys', async ({
  game,
  page,
}) => {
  await game.open('/play/beginner');
  await winRanked(game);
  await expect(game.dialog).toHaveAccessibleName(/^You won! \d+\.\d{3} s$/);
  await expect(game.dialog).toHaveAccessibleDescription(/first on the leaderboard/);
  await expect(nameField(game)).toBeFocused();
  await page.keyboard.type('fphn?');
  for (const key of [
    { key: 'Enter', isComposing: true },
    { key: 'Enter', keyCode: 229 },
    { key: 'Escape', keyCode: 27, isComposing: true },
  ]) {
    await nameField(game).dispatchEvent('keydown', key);
  }
  await game.painted();
  await expect(nameField(game)).toHaveValue('fphn?');
  await page.keyboard.press('Enter');
  await expect(game.cell(5, 5)).toBeFocused();
  await expect.poll(() => storedRows(page, 'summaries')).toMatchObject([{ name: 'fphn?' }]);

  await page.keyboard.press('F2');
  await winRanked(game);
  await expect(nameField(game)).toHaveValue('fphn?');
  await page.keyboard.press('F2');
  await game.expectFace('smile');
  await expect(game.dialog).toHaveCount(0);
  expect(await storedRows(page, 'summaries')).toHaveLength(2);
});

test('a win with a hint is not ranked, and says why @sweep', async ({ game }) => {
  await game.open('/play/beginner');
  const layout = await startAndPeek(game);
  await game.button('Hint').click();
  await expect(game.button('Tell me more')).toBeVisible();
  await clearBoard(game, layout);
  await expect(game.dialog).toContainText('Not ranked: you used a hint or the odds');
  await expect(nameField(game)).toHaveCount(0);
});

test('each level keeps its game, and choosing the level shown deals a new one @sweep', async ({
  game,
}) => {
  await game.open('/play/expert');
  await game.cell(5, 5).click();
  const before = await game.picture();
  await game.choose('Game', 'Beginner');
  await game.choose('Game', 'Expert');
  await game.button('Resume').click();
  await game.expectPicture(before);
  await game.choose('Game', 'Expert');
  await game.expectState(5, 5, 'covered');
  await expect(game.cell(1, 1)).toBeFocused();
});

test('two tabs play different games, and see each other’s wins @sweep', async ({
  game,
  context,
}) => {
  await game.open('/play/beginner');
  const layout = await startAndPeek(game);
  const other = new GamePage(await context.newPage());
  await other.open('/play/beginner');
  await expect(other.page.getByRole('gridcell')).toHaveCount(81);
  await winAs(other, 'second tab');
  await other.choose('Game', 'Hero leaderboard…');
  await expect(heroes(other)).toHaveText(['second tab']);

  await clearBoard(game, layout);
  await nameField(game).fill('first tab');
  await nameField(game).press('Enter');
  await expect(heroes(other)).toHaveText(['second tab', 'first tab']);
});

test('a tab keeps its game when another changes the mode, and after a look at the history @sweep', async ({
  game,
  page,
  context,
}) => {
  await game.open('/play/expert');
  await startAndPeek(game);
  const other = new GamePage(await context.newPage());
  await other.open('/play/beginner');
  await other.choose('Mode: Classic', 'No-guess');
  await other.button('Mode: No-guess').waitFor();
  await page.reload();
  await expect(game.button('Resume')).toBeVisible();

  await other.openF1();
  await other.page.getByRole('link', { name: 'History' }).click();
  await expect(other.page).toHaveTitle(/^History/);
  await other.page.getByRole('link', { name: 'Play', exact: true }).click();
  await other.button('Resume').click();
  await other.expectState(2, 2, '1');
});

test('a game is kept to its tab however slowly the browser grants the lock @sweep', async ({
  game,
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const request = navigator.locks.request.bind(navigator.locks) as (
      ...args: unknown[]
    ) => unknown;
    Object.assign(navigator.locks, {
      request: (...args: unknown[]) =>
        new Promise((late) => setTimeout(late, 600)).then(() => request(...args)),
    });
  });
  await game.open('/play/expert');
  await startAndPeek(game);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).held))
    .toHaveLength(1);
  const other = new GamePage(await context.newPage());
  await other.open('/play/expert');
  await expect(other.page.getByRole('gridcell')).toHaveCount(480);
});

test('a game survives a crash', async ({ game, page, context }) => {
  await game.open('/play/expert');
  await startAndPeek(game);
  const before = await game.picture();
  const cdp = await context.newCDPSession(page);
  cdp.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
  const again = new GamePage(await context.newPage());
  await again.open('/play/expert');
  await again.button('Resume').click();
  await again.expectPicture(before);
});

const BROKEN_STORAGE = {
  'blocks storage': () => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
  'Storage is full': () => {
    const refuse = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    Object.assign(IDBObjectStore.prototype, { put: refuse, add: refuse });
    Storage.prototype.setItem = refuse;
  },
};

for (const [warning, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`the game plays on and warns “${warning}” @sweep`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.openF1();
    await expect(page.getByRole('alert')).toContainText(warning);
    await game.cell(3, 3).click();
    await game.cell(5, 2).click();
    await expect(game.dialog).toContainText('This game isn’t saved yet.');
  });
}
