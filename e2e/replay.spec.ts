import { LEVELS } from '../src/app/core/engine/levels';
import { BOARD_F, chord, gameOf, mark, open } from '../src/testing/boards';
import { luckyGame } from '../src/testing/review-games';
import { expectAccessible } from './support/axe';
import { Fingers, phone } from './support/devices';
import { GamePage } from './support/game-page';
import { loseRanked } from './support/ranked-game';
import { ReplayPage } from './support/replay-page';
import { putRows, storedRows } from './support/storage';
import { expect, test } from './support/test';

const WIN = gameOf(BOARD_F, open(2, 2), mark(4, 0), open(4, 1));
/** A first click, a forced guess, an early one, a proven safe cell and a provable mine. */
const EVERY_VERDICT = gameOf(
  ['..*.....*.*.'],
  ...[open(0, 0), mark(0, 4), open(0, 3), mark(0, 4), mark(0, 4)],
  ...[open(0, 11), open(0, 4), open(0, 2)],
);

async function replayLastGame(game: GamePage): Promise<void> {
  await game.showDetails();
  await game.dialog.getByRole('link', { name: 'Replay and review' }).click();
  await expect(game.page.getByTestId('lead')).toBeVisible();
}

test('a played game replays to the board that it ended on', async ({ game, page }) => {
  await game.open('/play/intermediate');
  await loseRanked(game);
  const live = await game.picture();
  await replayLastGame(game);
  await expect(page).toHaveTitle('Replay: Intermediate · Minesweeper');
  await expect(page.getByTestId('lead')).toContainText('Lost');
  await expect(page.getByTestId('clicks')).toHaveText('2');
  await game.expectPicture(live);

  await page.reload();
  await game.button('Go to the start').click();
  await game.expectPicture(Array<string>(16).fill('.'.repeat(16)));
  await game.button('Play').click();
  await game.expectFace('sad');
  await game.expectPicture(live);
});

test('the keys step, jump, change the speed and play, and each is spoken @sweep', async ({
  game,
  page,
}) => {
  await new ReplayPage(page).watch(WIN);
  const press = async (key: string, spoken: string) => {
    await page.keyboard.press(key);
    await expect(game.spoken).toContainText(spoken);
  };
  await press('Home', 'Step 1 of 3, at 0.0 seconds. Opens row 3, column 3. First click.');
  await press('ArrowRight', 'Flags row 5, column 1.');
  await press('.', 'Opens row 5, column 2. Proven safe.');
  await game.expectState(5, 1, 'flag');
  await expect(game.minesLeft).toHaveAttribute('data-value', '2');
  await expect(game.timer).toHaveAttribute('data-value', '2');
  await press('ArrowLeft', 'Step 2 of 3');
  await press('End', 'The game was won in 2.0 seconds.');
  await press('+', 'Speed 2×.');
  await expect(page.getByRole('combobox', { name: 'Speed' })).toHaveValue('2');
  await press('Home', 'Step 1 of 3');
  await page.keyboard.press('Space');
  await game.expectFace('cool');
});

test('the board, buttons and an input method keep their own keys @sweep', async ({
  game,
  page,
}) => {
  const replay = new ReplayPage(page);
  await replay.watch(WIN);
  await game.cell(1, 1).focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  await game.cell(1, 1).dispatchEvent('keydown', { key: 'n', isComposing: true });
  await game.painted();
  await expect(replay.move).toContainText('Final board');
  await page.keyboard.press(',');
  await expect(replay.move).toContainText('Step 3 of 3');
  await game.button('Step back').press('Space');
  await expect(replay.move).toContainText('Step 2 of 3');
  await expect(game.button('Play')).toBeVisible();
  const speed = page.getByRole('combobox', { name: 'Speed' });
  await speed.press('End');
  await expect(speed).toHaveValue('8');
  await speed.press(',');
  await expect(replay.move).toContainText('Step 1 of 3');
});

test('the scrubber seeks, with the pointer on its way between two clicks @sweep', async ({
  game,
  page,
}) => {
  const replay = new ReplayPage(page);
  await replay.watch(WIN);
  await expect(replay.scrubber).toHaveValue('2000');
  await replay.scrubber.fill('1500');
  await game.expectState(5, 1, 'flag');
  await game.expectState(5, 2, 'covered');
  await expect(page.getByTestId('pointer')).toHaveAttribute('transform', 'translate(16.0,72.0)');
  await replay.scrubber.press('ArrowLeft');
  await expect(replay.scrubber).toHaveAttribute('aria-valuetext', '1.0 of 2.0 seconds');
  await game.expectState(5, 1, 'covered');
});

test('each verdict has its words and its marks on the board @sweep', async ({ game, page }) => {
  const replay = new ReplayPage(page);
  await replay.watch(EVERY_VERDICT);
  const marked = (col: number, highlight: string) =>
    expect(game.cell(1, col)).toHaveAttribute('data-highlight', highlight);
  await expect(replay.lead).toHaveText(
    'Lost at row 1, column 3: the numbers proved it was a mine.',
  );

  await game.button('Next key move').click();
  await expect(replay.verdict).toHaveText('Forced guess');
  await expect(replay.move).toContainText('its risk of 22% is the lowest');
  await expect(game.cell(1, 4)).toHaveAttribute('data-odds', '22');

  await page.keyboard.press('n');
  await expect(replay.verdict).toHaveText('Early guess');
  await expect(replay.proof).toContainText('Row 1, column 5 is safe.');
  await expect(game.spoken).toContainText('The cell at row 1, column 5 is safe.');
  await marked(12, 'guess');
  await marked(5, 'safe');
  await game.button('Next').click();
  await marked(4, 'clue');

  await game.button('Step forward').click();
  await expect(replay.verdict).toHaveText('Proven safe');

  await game.button('Show me').click();
  await expect(replay.verdict).toHaveText('Provable mine');
  await expect(replay.proof).toContainText('column 3 is a mine.');
  await marked(3, 'mine');
  await game.button('Next').click();
  await expect(replay.proof).toContainText('column 10 is safe.');

  await page.getByRole('button', { name: 'Forced guess 22% risk' }).click();
  await expect(replay.move).toContainText('Step 3 of 8');
  await page.locator('summary', { hasText: 'Pace and risk' }).click();
  await expect(
    page.getByText('A hesitation of 3.0 s came before the move at 5.0 s.'),
  ).toBeVisible();
  await expect(page.locator('tbody tr').last().getByRole('cell')).toHaveText(['2.0', '1', '100%']);
});

test('the wrong flag behind a fatal chord is named and marked @sweep', async ({ game, page }) => {
  const replay = new ReplayPage(page);
  await replay.watch(gameOf(BOARD_F, open(2, 2), mark(4, 1), chord(3, 0)));
  await expect(replay.lead).toContainText('Lost to a wrong flag at row 5, column 2');
  await game.button('Show me').click();
  await expect(game.cell(5, 2)).toHaveAttribute('data-highlight', 'wrong-flag');
});

test('Play from here undoes the loss, and Back returns to that move @sweep', async ({
  game,
  page,
}) => {
  await game.openF1();
  await game.cell(3, 3).click();
  const before = await game.picture();
  await game.cell(5, 1).click();
  await replayLastGame(game);
  await game.button('Play from here').click();
  await expect(page).toHaveURL(/\/play\/board/);
  await game.expectPicture(before);
  await game.cell(5, 2).click();
  await expect(game.dialog).toContainText('this was a practice game');

  await page.goBack();
  await expect(new ReplayPage(page).move).toContainText('Step 3 of 3');
});

test('an unknown or damaged game gets a message and a way on @sweep', async ({ game, page }) => {
  await game.openF1();
  await game.cell(5, 1).click();
  await replayLastGame(game);
  const [log] = await storedRows(page, 'logs');
  await putRows(page, 'logs', [{ ...log, moves: 'lost' }]);
  await page.reload();
  await expect(page.locator('main [role=alert]')).toContainText('damaged or missing');

  await page.goto('/replay/nothing');
  await expect(page.getByRole('alert')).toContainText('There is no game “nothing”');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Play a game' }).click();
  await game.expectFace('smile');
});

test('Expert shows its board, controls and lead together @sweep', async ({ game, page }) => {
  const replay = new ReplayPage(page);
  await replay.watch(luckyGame(LEVELS.expert, 'fit', 5));
  for (const size of [
    { width: 1280, height: 800 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(size);
    for (const part of [page.getByRole('grid'), replay.lead, game.button('Play')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test.describe('on a phone', () => {
  test.use(phone());

  test('a large board scrolls under a finger @sweep', async ({ game, page }) => {
    await game.presetSettings({ turnBoards: false });
    await new ReplayPage(page).watch(gameOf(['*'.padEnd(60, '.'), '.'.repeat(60)], open(1, 1)));
    const [fingers, { y }] = [await Fingers.on(game), await game.centreOf(2, 2)];
    await fingers.down({ x: 300, y });
    for (const x of [250, 150, 50]) await fingers.move({ x, y });
    await fingers.up();
    await expect(game.cell(2, 2)).not.toBeInViewport();
  });
});

for (const [theme, width, height] of [
  ['light', 1280, 800],
  ['dark', 1280, 800],
  ['contrast', 1280, 800],
  ['light', 360, 640],
  ['dark', 640, 360],
  ['light', 320, 200],
] as const) {
  test(`a review is accessible: ${theme}, ${width} × ${height} @sweep`, async ({ game, page }) => {
    const replay = new ReplayPage(page);
    await game.presetSettings({ theme });
    await page.setViewportSize({ width, height });
    await replay.watch(EVERY_VERDICT);
    for (const summary of await page.locator('summary').all()) await summary.click();
    await page.getByRole('button', { name: 'Early guess' }).click();
    await expect(replay.proof).toBeVisible();
    await expectAccessible(page);
    const overflow = await page.$$eval('html, main', (boxes) =>
      boxes.map((box) => box.scrollWidth - box.clientWidth),
    );
    expect(overflow).toEqual([0, 0]);
  });
}
