import { deal } from '../src/app/core/engine/deal';
import { seededRandom } from '../src/app/core/engine/random';
import { expectAccessible } from './support/axe';
import { GamePage } from './support/game-page';
import { expect, test } from './support/test';

/** The first seed with these cells' mines, when the game starts in the top left corner. */
function seedWith(wanted: Record<number, number>): string {
  for (let seed = 0; ; seed++) {
    const mines = deal({ rows: 9, cols: 9, mines: 30 }, 'opening', 0, seededRandom(`${seed}`));
    if (Object.entries(wanted).every(([cell, mine]) => mines[+cell] === mine)) return `${seed}`;
  }
}

/** Two coin tosses and a mine wall the corner in, and the far corner is a mine. */
const FORCED = seedWith({ 2: 1, 11: 0, 18: 1, 19: 0, 20: 1, 80: 1 });
/** Row 3, column 3 is provably safe, and the far corner is safe too. */
const SAFE_LEFT = seedWith({ 2: 1, 11: 0, 18: 1, 19: 0, 20: 0, 80: 0 });

async function guessFarCorner(game: GamePage, mode: string, seed: string): Promise<void> {
  await game.open(`/play/custom?rows=9&cols=9&mines=30&mode=${mode}&seed=${seed}`);
  await game.cell(1, 1).click();
  await game.cell(9, 9).click();
}

test('Fair saves a forced guess, through a reload, and the review marks it', async ({
  game,
  page,
}) => {
  await guessFarCorner(game, 'fair', FORCED);
  await expect(game.spoken).toContainText('Saved guess.');
  await expect(game.cell(9, 9)).toHaveAttribute('data-state', /\d/);
  const picture = await game.picture();
  await page.reload();
  await game.button('Resume').last().click();
  await game.expectPicture(picture);
  await game.cell(3, 3).click();
  await expect(game.dialog).toContainText('1 guess was saved.');
  await game.showDetails();
  await expect(page.getByTestId('luck')).toContainText(/^1 guess.* 1 in 1\.\d/);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Replay and review' }).click();
  await expect(page.locator('app-notable-list ol')).toContainText('Forced guess saved');
});

test('Strict loses any other guess, and a retry forgives nothing @sweep', async ({
  game,
  page,
}) => {
  await guessFarCorner(game, 'strict', SAFE_LEFT);
  await expect(page.getByTestId('verdict')).toContainText('in Strict such a guess always loses');
  await page.getByTestId('verdict').getByRole('button').click();
  await expect(page.locator('app-proof')).toContainText('Row 3, column 3 is safe');
  await game.button('Done').click();
  await game.choose('More', 'Retry this board');
  await expect(page.getByText('guesses aren’t forgiven here')).toBeVisible();
});

test('Strict applies quick clicks in order @sweep', async ({ game, page }) => {
  await game.open(`/play/custom?rows=9&cols=9&mines=30&mode=strict&seed=${SAFE_LEFT}`);
  await page.$$eval('[role=gridcell]', (cells) => {
    for (const cell of [0, 20]) (cells[cell] as HTMLElement).click();
  });
  await expect(game.cell(3, 3)).toHaveAttribute('data-state', /\d/);
  await game.expectFace('smile');
});

test('Fair says before the first click that the solver is missing @sweep', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'Worker'));
  await game.open('/play/beginner?mode=fair');
  await expect(page.getByRole('alert')).toContainText('forced guesses can’t be forgiven');
});
