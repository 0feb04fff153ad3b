import { Locator, Page } from '@playwright/test';
import { COVERED } from '../src/app/core/engine/cell';
import { colOf, rowOf } from '../src/app/core/engine/grid';
import { LEVELS } from '../src/app/core/engine/levels';
import { Puzzle, makePuzzle } from '../src/app/core/solver/puzzles/puzzle';
import { finishedGame } from '../src/testing/finished-games';
import { FROZEN_V1 } from '../src/testing/frozen-v1';
import { expectAccessible } from './support/axe';
import { phone } from './support/devices';
import { pressTwice } from './support/double-press';
import { GamePage } from './support/game-page';
import { HistoryPage } from './support/history-page';
import { Listener } from './support/listener';
import { expect, test } from './support/test';

const LINK = '/train?theme=1-2&seed=club';
const puzzleAt = (index: number): Puzzle => makePuzzle({ seed: 'club', index, theme: '1-2' });

const answerOn = (page: Page): Locator => page.getByTestId('answer');
const cellOf = (game: GamePage, puzzle: Puzzle, cell: number): Locator =>
  game.cell(rowOf(puzzle, cell) + 1, colOf(puzzle, cell) + 1);

async function showAnswer(game: GamePage): Promise<void> {
  await game.button('Hint').press('Enter');
  await expect(game.page.getByText(/Look (in|at)/).first()).toBeVisible();
  await game.button('Show the answer').click();
  await expect(game.page.locator('app-proof .claim')).toBeVisible();
}

/** Opens cells blindly, which soon misses three times. */
async function loseRush(page: Page): Promise<void> {
  await expect(async () => {
    await page.evaluate(() => document.querySelector<HTMLElement>('[data-state=covered]')?.click());
    await expect(page.getByTestId('rush-result')).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [400], timeout: 30_000 });
}

test('a double click on Next moves on once, and a reload stays there @sweep', async ({
  page,
  game,
}) => {
  const [first, second] = [puzzleAt(0), puzzleAt(1)];
  await game.open(LINK);
  await pressTwice(cellOf(game, first, first.target));
  await expect(answerOn(page)).toHaveAttribute('data-answer', 'right');
  await expect(page.locator('app-proof')).toContainText('is safe');

  await pressTwice(game.button('Next puzzle'), 'mouse', () => game.painted());
  await expect(page).toHaveURL(`${LINK}&puzzle=2`);
  await expect(game.button('Hint')).toBeVisible();
  await expect(page.getByText('1 of 1 right')).toBeVisible();

  await page.reload();
  const guess = second.cells.findIndex(
    (code, cell) => code === COVERED && !second.layout[cell] && !second.safe.includes(cell),
  );
  await cellOf(game, second, guess).click();
  await expect(answerOn(page)).toHaveAttribute('data-answer', 'wrong');
  await expect(answerOn(page)).toContainText('That was a guess');
  await expectAccessible(page);
});

test('a puzzle is answered by keys, and everything is spoken', async ({ page, game }) => {
  const listener = await Listener.on(page);
  const puzzle = puzzleAt(0);
  const [row, col] = [rowOf(puzzle, puzzle.target), colOf(puzzle, puzzle.target)];
  await game.open(LINK);
  await expect(game.spoken).toHaveText('Puzzle 1. Open a cell that is certainly safe.');
  await game.cell(1, 1).focus();
  await listener.walk(...Array<string>(row).fill('ArrowDown'));
  await listener.walk(...Array<string>(col).fill('ArrowRight'));
  expect(await listener.press('Enter')).toMatch(
    new RegExp(`^Right\\. .*Row ${row + 1}, column ${col + 1} is safe`),
  );
  expect(await listener.focusName()).toContain('Next puzzle');
  expect(await listener.press('Space')).toBe('Puzzle 2. Open a cell that is certainly safe.');
  await expect(page.locator('[role=gridcell]:focus')).toBeVisible();
});

test('a missed position from a format 1 game is due again tomorrow @sweep', async ({
  page,
  game,
}) => {
  const { summaries, logs } = FROZEN_V1;
  await page.clock.install({ time: '2027-01-04T12:00' });
  await new HistoryPage(page).openWith({ summaries: [summaries[1]], logs: [logs[1]] });
  await game.open('/train/mistakes');
  await game.cell(8, 8).click();
  await expect(answerOn(page)).toHaveAttribute('data-answer', 'wrong');
  await game.button('Next position').click();
  await expect(page.getByRole('heading', { name: 'Nothing to review' })).toBeVisible();
  await page.reload();
  await expect(page.getByText('The next position comes back on Jan 4, 2027')).toBeVisible();

  await page.clock.fastForward('24:00:00');
  await expect(page.getByRole('main')).toContainText('a provable mine at row 8, column 8');
  await page.goto('/learn');
  await expect(page.getByRole('link', { name: 'Your mistakes' })).toContainText('1 to review');
});

test.describe('on a phone', () => {
  test.use(phone());

  test('a tall puzzle makes room for its whole proof @sweep', async ({ page, game }) => {
    await game.open('/train?theme=count&seed=club');
    await game.tap(1, 1);
    await expect(answerOn(page)).toContainText('That was a guess');
    for (const part of [game.button('Next'), game.button('Next puzzle'), game.cell(9, 1)]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    for (let step = 1; step < 4; step++) await game.button('Next').tap();
    await expect(
      page.getByText(/any other cell, so row \d+, column \d+ is safe/).first(),
    ).toBeInViewport({ ratio: 0.99 });
  });

  test("an Expert mistake is in view, and so are its proof's buttons @sweep", async ({
    page,
    game,
  }) => {
    const { summary, log } = finishedGame(LEVELS.expert, 'g1', { result: 'lost' });
    await new HistoryPage(page).openWith({ summaries: [summary], logs: [log] });
    await page.goto('/train/mistakes');
    await expect(page.getByRole('main')).toContainText('row 18, column 2');
    await expect(game.cell(2, 18)).toBeInViewport({ ratio: 1 });
    await showAnswer(game);
    await expect(game.button('Next')).toBeInViewport({ ratio: 0.8 });
    await expect(game.button('Next position')).toBeInViewport({ ratio: 0.9 });
  });
});

for (const [theme, device] of [
  ['light', {}],
  ['dark', phone()],
] as const) {
  test.describe(theme, () => {
    test.use(device);

    test('axe finds nothing in any state of training @sweep', async ({ page, game }) => {
      test.slow();
      await game.presetSettings({ theme });
      await page.goto('/train/mistakes');
      await page.getByText('Play some games.').waitFor();
      await expectAccessible(page);
      await new HistoryPage(page).openWith(FROZEN_V1);
      for (const link of [LINK, '/train/mistakes']) {
        await game.open(link);
        await expectAccessible(page);
        await showAnswer(game);
        await expectAccessible(page);
      }
      await game.open('/train/rush');
      await expectAccessible(page);
      await loseRush(page);
      await expectAccessible(page);
      await page.goto('/learn');
      await page.getByText('would have avoided').waitFor();
      await expectAccessible(page);
    });
  });
}
