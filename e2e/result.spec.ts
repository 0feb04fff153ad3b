import { Locator } from '@playwright/test';
import { boardLink } from '../cypress/journeys/boards';
import { Place } from '../cypress/journeys/steps';
import { BOARD_F } from '../src/testing/boards';
import { expectAccessible } from './support/axe';
import { phone } from './support/devices';
import { pressTwice } from './support/double-press';
import { GamePage } from './support/game-page';
import { Listener } from './support/listener';
import { loseRanked, winRanked } from './support/ranked-game';
import { storedRows } from './support/storage';
import { expect, test } from './support/test';

const STRIP = ['..*.....*.*.'];
/** Expert's size, with mines in rows 1, 4 … 16 and in columns 1, 15 and 30. */
const WIDE = Array.from({ length: 16 }, (_, row) =>
  row % 3 ? '.'.repeat(30) : `*${'.'.repeat(13)}*${'.'.repeat(14)}*`,
);

const verdict = (game: GamePage): Locator => game.page.getByTestId('verdict');

async function loseStrip(game: GamePage, ...cols: number[]): Promise<void> {
  await game.open(boardLink(STRIP));
  for (const col of cols) await game.cell(1, col).click();
}

/** The cells around a place, itself included, of which some part is covered or out of sight. */
function hiddenAround(game: GamePage, [row, col]: Place): Promise<string[]> {
  return game.page.$$eval(
    '[role=grid] [role=row]',
    (rows, [row, col]) =>
      rows
        .slice(Math.max(0, row - 2), row + 1)
        .flatMap(({ children }) => Array.from(children).slice(Math.max(0, col - 2), col + 1))
        .filter((cell) => {
          const { left, top, right, bottom } = cell.getBoundingClientRect();
          const corners = [
            document.elementFromPoint(left + 2, top + 2),
            document.elementFromPoint(right - 2, bottom - 2),
          ];
          return corners.some((seen) => seen !== cell);
        })
        .map((cell) => cell.textContent),
    [row, col],
  );
}

for (const [kind, cols, words] of [
  ['first-click', [3], 'Nothing was open yet'],
  ['forced-guess', [1, 9], 'no cell had better odds than your 22% risk'],
  ['needless-guess', [1, 4, 9], 'another cell was certainly safe'],
  ['provable-mine', [1, 3], 'The numbers proved it was a mine'],
] as const) {
  test(`a loss by ${kind} shows its verdict, and speaks it once @sweep`, async ({ game, page }) => {
    const listener = await Listener.on(page);
    await loseStrip(game, ...cols);
    await expect(game.dialog.getByTestId('verdict')).toHaveAttribute('data-verdict', kind);
    await expect(verdict(game)).toContainText(words);
    await page.keyboard.press('Escape');
    await expect(page.locator('app-result-summary').getByTestId('verdict')).toContainText(words);
    await expect(game.spoken).toContainText(words);
    expect((await listener.everything()).filter((said) => said.includes(words))).toHaveLength(1);
  });
}

test('the proof is drawn on the board as it stood, and the lesson is a link away', async ({
  game,
  page,
}) => {
  await loseStrip(game, 1, 3);
  await expect(verdict(game)).toContainText('Avoidable: one number gave the answer');
  await expectAccessible(page);
  await pressTwice(game.button('Show why'));
  await game.expectPicture(['01..........']);
  await expect(page.getByRole('region', { name: 'The board before your last move' })).toBeFocused();
  await expect(page.locator('app-proof-drawing')).toBeAttached();
  await page.keyboard.press('Escape');
  await game.expectPicture(['01X.....*.*.']);
  await expect(game.cell(1, 3)).toBeFocused();
  await expect(page.getByRole('link', { name: 'Learn this' })).toHaveAttribute(
    'href',
    '/learn/one-clue',
  );
});

test('with the dialog off, the verdict is under the board and goes with its game @sweep', async ({
  game,
}) => {
  await game.presetSettings({ resultDialog: false });
  await game.open(boardLink(BOARD_F));
  await game.cell(1, 2).click();
  await game.cell(1, 1).click();
  await expect(verdict(game)).toContainText('Your cell had a risk of 20%, and the safest 11%.');
  await expect(game.dialog).toHaveCount(0);
  await game.button('Show the safest').click();
  await expect(game.page.locator('[data-highlight=guess]')).toHaveCount(1);
  await expect(game.spoken).toContainText('The safest cell was row 1, column 4');
  await game.face.click();
  await game.expectPicture(Array<string>(5).fill('.....'));
  await expect(game.page.locator('[data-highlight], [data-testid=verdict]')).toHaveCount(0);
});

test('Undo last move plays on as practice, through a reload, and the loss stands @sweep', async ({
  game,
  page,
}) => {
  await game.open('/play/intermediate');
  await loseRanked(game);
  const before = (await game.picture()).map((row) => row.replace(/[X*]/g, '.'));
  await pressTwice(game.button('Undo last move'));
  await game.expectFace('smile');
  await game.expectPicture(before);
  await expect
    .poll(async () => (await storedRows(page, 'saves')).map(({ origin }) => origin.known))
    .toEqual(['practice']);
  await page.reload();
  await game.button('Resume').last().click();
  await game.expectPicture(before);
  expect(await storedRows(page, 'summaries')).toMatchObject([{ result: 'lost' }]);
});

test('a result names its board’s grade, in the dialog and after it @sweep', async ({
  game,
  page,
}) => {
  await game.open('/play/beginner?logic=medium');
  await loseRanked(game);
  await expect(game.dialog).toContainText('Difficulty: Medium.');
  await page.keyboard.press('Escape');
  await expect(page.locator('app-result-summary')).toContainText('Difficulty: Medium.');
});

test('a record is celebrated, with one main action and room for a long name @sweep', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open('/play/beginner');
  await winRanked(game);
  await expect(game.dialog).toContainText('A new record');
  await expect(game.dialog.locator('[matButton=filled]')).toHaveText(['Play again']);
  await expect(game.dialog.locator('.meaning')).toHaveCount(0);
  await game.showDetails();
  await game.button('What these stats mean').click();
  await expect(game.dialog.locator('.meaning').first()).toBeVisible();
  await page.getByLabel('Your name').fill('扫雷英雄榜上第一名');
  await page.keyboard.press('Enter');
  await expect(page.locator('app-result-summary')).toContainText(/Won in \d+\.\d{3} s\./);
  await game.choose('Game', 'Hero leaderboard');
  await expect(page.getByRole('link', { name: /^Number 1, 扫雷英雄榜上第一名, / })).toBeVisible();
  expect(await page.locator('td.name bdi').evaluate((name) => name.getClientRects().length)).toBe(
    1,
  );
  await expectAccessible(page);
});

for (const [screen, options] of [
  ['360 × 640', phone()],
  ['1280 × 590', { viewport: { width: 1280, height: 590 } }],
] as const) {
  test.describe(`Expert at ${screen}`, () => {
    test.use(options);

    test('the exploded mine and its neighbours stay in sight @sweep', async ({ game, page }) => {
      await game.open(boardLink(WIDE));
      for (const place of [
        [16, 15],
        [1, 1],
        [10, 30],
        [13, 1],
        [16, 30],
      ] satisfies Place[]) {
        await game.cell(2, 2).dispatchEvent('click');
        await game.cell(...place).scrollIntoViewIfNeeded();
        await game.cell(...place).dispatchEvent('click');
        await expect(game.dialog.getByTestId('verdict')).toBeVisible();
        // A finger can't reach the card at first, and nor can `elementFromPoint`.
        await expect(page.locator('.result-pane')).toHaveCSS('pointer-events', 'auto');
        await expect(game.button('Play again')).toBeInViewport({ ratio: 1 });
        await expect.poll(() => hiddenAround(game, place)).toEqual([]);
        await page.keyboard.press('F2');
        await game.expectFace('smile');
      }
    });
  });
}

test('Back and a reload return to a finished board, which counts once @sweep', async ({
  game,
  page,
}) => {
  await loseStrip(game, 1, 3);
  const lost = await game.picture();
  await game.showDetails();
  await game.dialog.getByRole('link', { name: /review/i }).click();
  await expect(page).toHaveURL(/replay/);
  await page.goBack();
  await game.expectPicture(lost);
  await page.reload();
  await game.expectPicture(lost);
  await game.button('Undo last move').click();
  await game.expectFace('smile');
  const games = await storedRows(page, 'summaries');
  expect(games).toMatchObject([{ result: 'lost', unranked: 'link' }]);

  await game.open('/play/beginner');
  await winRanked(game);
  await game.button('Play again').waitFor();
  await page.reload();
  await game.expectFace('cool');
  await expect(page.getByTestId('challenge')).toHaveText('Share');
  await page.keyboard.press('F2');
  await game.expectFace('smile');
  await page.reload();
  await game.expectState(5, 5, 'covered');
  expect(await storedRows(page, 'summaries')).toHaveLength(2);

  // Opening a link again is no reload.
  await game.open(boardLink(BOARD_F));
  await game.cell(1, 1).click();
  await game.expectFace('sad');
  await game.open(boardLink(BOARD_F));
  await game.expectState(1, 1, 'covered');
});

for (const [key, restartKey] of [
  ['q', true],
  ['2', false],
] as const) {
  test(`${key} after a ranked win starts a game, and renames no one @sweep`, async ({
    game,
    page,
  }) => {
    await game.presetSettings({ restartKey, levelKeys: true, lastName: 'Ada' });
    await game.open('/play/beginner');
    await winRanked(game);
    await expect(game.dialog.getByRole('textbox')).toHaveValue('Ada');
    await expect(game.dialog.locator(':focus')).toBeVisible();
    await page.keyboard.press(key);
    await game.expectFace('smile');
    expect(await storedRows(page, 'summaries')).toMatchObject([{ name: 'Ada' }]);
  });
}
