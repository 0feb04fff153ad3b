import { boardLink } from '../cypress/journeys/boards';
import { layoutToRows } from '../src/app/core/engine/layout';
import { LEVELS } from '../src/app/core/engine/levels';
import { dailyBoard } from '../src/app/core/solver/generate/daily';
import { expectAccessible } from './support/axe';
import { pressTwice } from './support/double-press';
import { GamePage } from './support/game-page';
import { clearBoard } from './support/ranked-game';
import { expect, test } from './support/test';

const hintText = (game: GamePage) => game.page.getByRole('region', { name: 'Hint' });

/** Presses H, and gives the new words. */
async function askHint(game: GamePage) {
  const [before] = await hintText(game).allInnerTexts();
  await game.page.keyboard.press('h');
  await expect.poll(() => hintText(game).allInnerTexts()).not.toEqual(before ? [before] : []);
  return hintText(game).innerText();
}

test('the solver loads only when it is asked for @sweep', async ({ game, page }) => {
  await game.openF1();
  expect(page.workers()).toHaveLength(0);
  await askHint(game);
  expect(page.workers()).toHaveLength(1);
});

test('each hint says more, and none trusts a wrong flag', async ({ game, page }) => {
  await game.openF1();
  await game.cell(3, 3).click();
  await game.cell(5, 2).click({ button: 'right' });
  const mildest = await askHint(game);
  expect(mildest).toContain('safe move');
  expect(mildest).not.toMatch(/\d/);
  await expect(page.locator('[data-highlight]')).toHaveCount(0);
  await askHint(game);
  await expect(page.locator('[data-highlight=area]').first()).toBeVisible();
  await page.keyboard.press('h');
  await expect(hintText(game)).toContainText(/row 5, column 2 is wrong/i);
  await expect(game.spoken).toContainText(/is wrong.*A is the \d at row \d, column \d\./);
});

test('a hint names a cell that only the mine total decides @sweep', async ({ game }) => {
  await game.open(boardLink(['.*..']));
  await game.cell(1, 1).click();
  await askHint(game);
  await askHint(game);
  await game.page.keyboard.press('h');
  await expect(hintText(game)).toContainText('Row 1, column 3 is safe.');
  await game.button('Next').click();
  await expect(hintText(game)).toContainText('The board has only 1 mine. 1 is marked');
});

test('with nothing safe, a hint gives the best guess and its odds @sweep', async ({ game }) => {
  await game.open(boardLink(['*..', '...']));
  await game.cell(1, 3).click();
  expect(await askHint(game)).toMatch(/guess/);
  await askHint(game);
  expect(await askHint(game)).toContain('50%');
});

test('the overlay writes and speaks each cell’s odds', async ({ game, page }) => {
  await game.openF1();
  await page.keyboard.press('o');
  await expect(game.cell(1, 1)).toHaveText('covered, row 1, column 1, 13% chance of a mine');
  await expect(page.locator('main')).toContainText('if mines are laid at random');
  await game.cell(3, 3).click();
  await expect(game.cell(1, 1)).toHaveAttribute('data-odds', '100');
  await expect(game.cell(5, 2)).toHaveAttribute('data-odds', '0');
  await game.cell(1, 1).click();
  await expect(game.dialog).toBeVisible();
  await expect(page.locator('main')).not.toContainText('if mines are laid at random');
});

test('Why? draws a chosen cell’s proof step by step, and moves nothing @sweep', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open(boardLink(['.*.*', '....', '....']));
  await game.cell(3, 1).click();
  const [picture, place] = [await game.picture(), await game.centreOf(1, 1)];
  await page.keyboard.press('o');
  await game.button('Why?').click();
  await pressTwice(game.cell(1, 3));
  await expect(hintText(game)).toContainText('Row 1, column 3 is safe.');
  await expect(page.locator('[data-letter]')).toHaveText(['A', 'B']);
  await expect(game.spoken).toContainText(/A is the \d at row 2, column \d\./);
  await expectAccessible(page);
  expect([await game.picture(), await game.centreOf(1, 1)]).toEqual([picture, place]);
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-letter], [data-highlight]')).toHaveCount(0);
  await game.cell(1, 3).click();
  await game.expectState(1, 3, '2');
});

test('a hopeless no-guess search can be cancelled, or ends by offering a way on @sweep', async ({
  game,
  page,
}) => {
  // The first search is never heard to end, however late Cancel is pressed.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args: ConstructorParameters<typeof Worker>) {
        super(...args);
        this.addEventListener('message', (answer) => {
          if (!('mayAnswer' in window)) answer.stopImmediatePropagation();
        });
      }
    };
  });
  await game.open('/play/custom?rows=30&cols=30&mines=895&mode=no-guess');
  await game.cell(15, 15).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await game.button('Cancel').click();
  await expect(game.cell(15, 15)).toBeFocused();
  await game.expectState(15, 15, 'covered');
  await expect(game.timer).toHaveAttribute('data-value', '0');

  await page.evaluate(() => Object.assign(window, { mayAnswer: true }));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('No board', { timeout: 60_000 });
  await expect(game.timer).toHaveAttribute('data-value', '0');
  await game.button('Try 243 mines').click();
  await expect(game.minesLeft).toHaveAttribute('data-value', '243');
  await game.cell(15, 15).click();
  await game.expectState(15, 15, '0');
});

test('a slow search opens its board, and gives the focus back @sweep', async ({ game, page }) => {
  await page.route('**/worker-*.js', async (route) => {
    await expect(game.button('Cancel')).toBeFocused();
    await route.continue();
  });
  await game.open('/play/custom?rows=30&cols=30&mines=400&mode=no-guess&seed=dense');
  await game.cell(15, 15).press('Enter');
  await game.expectState(15, 15, '0');
  await expect(game.cell(15, 15)).toBeFocused();
});

test.describe('with the clipboard', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'UTC' });

  const copied = async (game: GamePage, action: string, menu?: string) => {
    await (menu ? game.choose(menu, action) : game.button(action).click());
    await expect(game.dialog).toContainText('Copied.');
    return game.page.evaluate(() => navigator.clipboard.readText());
  };

  test('the daily board has a marked start, a streak and a result to copy @sweep', async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      const today = Date.parse('2026-12-25T12:00:00Z');
      window.Date = new Proxy(Date, {
        construct: (Real, [time = today]: [number?]) => new Real(time),
      });
    });
    await game.open('/play/daily');
    await page.locator('[data-start]').click();
    const layout = layoutToRows(LEVELS.intermediate, dailyBoard('2026-12-25').layout);
    await clearBoard(game, layout);
    expect(await copied(game, 'Share')).toMatch(
      /^Minesweeper daily 2026-12-25, Intermediate\nWon in [\d.]+ s\.\nStreak: 1 day\.\n.*\/race#\S+$/,
    );
    await page.keyboard.press('F2');
    await page.locator('[data-start]').click();
    await clearBoard(game, layout);
    expect(await copied(game, 'Share')).toContain('Attempt 2.');
  });

  test('a copied link and a retry both give the same board @sweep', async ({ game, page }) => {
    await game.open('/play/custom?rows=9&cols=9&mines=80');
    await game.cell(2, 7).click();
    await game.expectFace('cool');
    const won = await game.picture();
    await game.showDetails();
    const link = await copied(game, 'Copy a link to this board', 'More');
    await game.choose('More', 'Retry this board');
    await page.locator('[data-start]').click();
    await game.expectPicture(won);
    await game.open(link);
    await page.locator('[data-start]').click();
    await game.expectPicture(won);
  });
});
