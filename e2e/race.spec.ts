import { BrowserContext, Page } from '@playwright/test';
import { BOARD_F } from '../src/testing/boards';
import { GamePage } from './support/game-page';
import { expectAccessible } from './support/axe';
import { clearBoard, startAndPeek } from './support/ranked-game';
import { storedRows } from './support/storage';
import { expect, test } from './support/test';

const CLIPBOARD = ['clipboard-read', 'clipboard-write'];

async function copyChallenge(page: Page): Promise<string> {
  await page.bringToFront();
  await page.getByTestId('challenge').click();
  await expect(page.locator('p', { hasText: 'Link copied.' })).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function timeOfWin({ page }: GamePage): Promise<string> {
  const time = page.locator('#result-title .time');
  await expect(time).toHaveText(/\d s$/, { useInnerText: true });
  return time.innerText();
}

let other: BrowserContext | undefined;
test.afterEach(() => other?.close());
test.use({ permissions: CLIPBOARD });

test('a win in one profile is raced from its link in another, and sent back @sweep', async ({
  game: ada,
  browser,
}) => {
  await ada.open('/play/beginner');
  const layout = await startAndPeek(ada);
  const opening = await ada.picture();
  await clearBoard(ada, layout);
  await ada.page.getByLabel('Your name').waitFor();
  await copyChallenge(ada.page);
  await expect(ada.dialog).toContainText('add your name above');
  await expect(ada.dialog.getByRole('textbox')).toHaveCount(1);
  await ada.page.getByLabel('Your name').fill('<b>Ada</b>');
  await expect(ada.dialog).not.toContainText('Link copied.');
  const adaTime = await timeOfWin(ada);
  const link = await copyChallenge(ada.page);
  expect(link).toMatch(/\/race#1[\w-]+$/);

  other = await browser.newContext({ permissions: CLIPBOARD });
  const bo = new GamePage(await other.newPage());
  await bo.open(link);
  await expect(bo.page.getByTestId('rival')).toHaveText(`To beat: <b>Ada</b> ${adaTime}`);
  await expect(bo.page.getByText(/This board needs (a|no) guess/)).toBeVisible();
  const place = await bo.centreOf(1, 1);
  await bo.cell(1, 1).click();
  await bo.expectPicture(opening);
  expect(await bo.centreOf(1, 1)).toEqual(place);
  await clearBoard(bo, layout);
  const boTime = await timeOfWin(bo);
  await expect(bo.dialog.getByRole('definition').filter({ hasText: / s$/ })).toHaveText([
    boTime,
    adaTime,
  ]);
  await expect(bo.dialog).toHaveAccessibleDescription(
    /^(You beat|<b>Ada<\/b> was faster|It’s a tie).*Not ranked: this was a race/,
  );
  await expect(bo.page.getByTestId('challenge')).toHaveText('Challenge them back');
  await copyChallenge(bo.page);
  await bo.page.getByLabel('Add your name to the link').fill('Bo');
  await expectAccessible(bo.page);
  const answer = await copyChallenge(bo.page);
  const [stored] = await storedRows(bo.page, 'summaries');
  expect(stored).toMatchObject({ unranked: 'race', rival: { name: '<b>Ada</b>' } });
  expect(stored.leaderboard).toBeUndefined();

  await bo.page.getByRole('link', { name: 'Watch their replay' }).click();
  await expect(bo.page.locator('app-byline')).toContainText('<b>Ada</b>');
  await bo.page.goBack();
  await bo.expectFace('cool');
  await bo.page.getByTestId('face').click();
  await expect(bo.page.getByText('Attempt 2', { exact: true })).toBeVisible();
  expect(await copyChallenge(bo.page)).toBe(answer);

  await bo.page.getByRole('link', { name: 'History' }).click();
  await expect(bo.page.locator('app-game-row')).toContainText(`Raced <b>Ada</b>, ${adaTime}`);

  await ada.page.goto('/race');
  const elsewhere = answer.replace(/^.*\/race/, 'https://example.org/mines/race');
  await ada.page.getByLabel('Challenge link').fill(`Your turn: ${elsewhere}.`);
  await ada.page.keyboard.press('Enter');
  await expect(ada.page.getByTestId('rival')).toHaveText(`To beat: Bo ${boTime}`);
  await expect(ada.page.getByText('Attempt 2', { exact: true })).toBeVisible();
});

test('a win is raced from the history, and from the file that it is saved to @sweep', async ({
  game,
  page,
}) => {
  await game.openF1();
  await clearBoard(game, BOARD_F);
  const time = await timeOfWin(game);
  await game.showDetails();
  await game.dialog.getByRole('link', { name: 'Replay and review' }).waitFor();
  await page.goto('/history?result=won');
  await page.getByRole('button', { name: /^Race this: Won/ }).click();
  await expect(page.getByTestId('rival')).toHaveText(`To beat: Rival ${time}`);
  await expect(page).toHaveURL(/\/race#/);
  await page.goBack();
  await page.locator('app-game-row a').click();
  const downloading = page.waitForEvent('download');
  await page.locator('app-download-buttons button').first().click();
  const file = await (await downloading).path();
  await game.button('Race this').click();
  await expect(page.getByTestId('rival')).toHaveText(`To beat: Rival ${time}`);

  await page.goto('/replay');
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(game.button('Race this')).toBeVisible();
  await expect(page.getByTestId('challenge')).toHaveCount(0);
  await game.button('Race this').click();
  await expect(page.getByTestId('rival')).toContainText(time);
  await game.cell(1, 1).click();
  await game.expectState(2, 2, '1');
});
