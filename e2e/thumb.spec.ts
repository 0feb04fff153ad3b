import { Locator } from '@playwright/test';
import { boardLink } from '../cypress/journeys/boards';
import { expectAccessible } from './support/axe';
import { Fingers, phone } from './support/devices';
import { GamePage } from './support/game-page';
import { Listener } from './support/listener';
import { expect, test } from './support/test';

/** Expert's size, with a wall of mines down column 26 and one more at row 14, column 29. */
const WIDE = boardLink(
  Array.from({ length: 16 }, (_, row) => '.'.repeat(25) + (row === 13 ? '*..*.' : '*....')),
);

test.use(phone());

const cellWidth = async (game: GamePage) => (await game.cell(1, 1).boundingBox())!.width;

/** How far the second cell of the first row is from the first, across and down. */
async function stepAlongRow(game: GamePage): Promise<number[]> {
  const [first, second] = [await game.centreOf(1, 1), await game.centreOf(1, 2)];
  return [second.x - first.x, second.y - first.y];
}

async function expectOver(game: GamePage, drawn: Locator, row: number, col: number) {
  await expect(async () => {
    const [{ x, y }, box] = [await game.centreOf(row, col), (await drawn.boundingBox())!];
    expect(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y)).toBeLessThan(2);
  }).toPass({ timeout: 10_000 });
}

test('a wide board turns upright, and keys, speech and drawings follow', async ({ game, page }) => {
  const listener = await Listener.on(page);
  await game.presetSettings({ dimFinished: true });
  await game.open(WIDE);
  expect(await stepAlongRow(game)).toEqual([0, 32]);
  await (await Fingers.on(game)).tap(2, 5);
  await game.expectState(1, 25, '2');

  await game.cell(1, 24).press('ArrowDown');
  await expect(game.cell(1, 25)).toBeFocused();
  await expect(game.cell(1, 25)).toHaveText('2, row 25, column 1');
  await expect(game.spoken).toContainText('Opened 400 cells');
  expect(await listener.press('r')).toContain('Row 25: 2');
  expect(await listener.press('a')).toContain('covered: down, down right.');
  await listener.walk('ArrowDown', 'w');
  await expectOver(game, page.locator('[data-mark=mine] .disc').first(), 1, 26);
  await expect(page.getByTestId('proof')).toContainText('Row 26, column 1 is a mine.');
  await expect(game.cell(1, 26)).toBeInViewport({ ratio: 1 });

  await listener.walk('Escape', 'f', 'ArrowRight', 'f');
  await expectOver(game, page.locator('app-finished-numbers path').first(), 1, 25);
  await listener.walk('o');
  await expectOver(game, page.locator('app-odds-drawing [data-shade="7"] rect').last(), 16, 26);
});

test('the result leaves the blast on a turned board in sight @sweep', async ({ game }) => {
  await game.open(WIDE);
  await game.cell(14, 29).dispatchEvent('click');
  await expect(game.dialog).toBeVisible();
  for (const cell of [game.cell(13, 28), game.cell(15, 30)]) {
    await expect(cell).toBeInViewport({ ratio: 0.99 });
    await cell.tap({ trial: true });
  }
});

test('the view keeps its place as the phone turns, and a setting stops the turn @sweep', async ({
  game,
  page,
}) => {
  await game.open(WIDE);
  await game.tap(14, 28);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => stepAlongRow(game)).toEqual([32, 0]);
  await expect(game.cell(12, 24)).toBeInViewport();

  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(() => stepAlongRow(game)).toEqual([0, 32]);
  await game.button('Settings').tap();
  await page.getByRole('switch', { name: 'Rotate wide boards' }).tap();
  await expect.poll(() => stepAlongRow(game)).toEqual([32, 0]);
});

test('one tap shows the whole width, and is remembered @sweep', async ({ game, page }) => {
  await game.open('/play/expert');
  await game.button('Fit width').tap();
  await expect.poll(() => cellWidth(game)).toBe(21);
  for (const row of [1, 16]) await expect(game.cell(row, 1)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await game.open('/play/intermediate');
  await expect.poll(() => cellWidth(game)).toBe(21);
  await game.button('Fit width').tap();
  await expect.poll(() => cellWidth(game)).toBe(32);
  await game.choose('Game', 'Beginner');
  await expect(game.button('Fit width')).toHaveCount(0);
});

for (const thumb of ['left', 'right'] as const) {
  test(`flag mode is under the ${thumb} thumb, clear of the board @sweep`, async ({
    game,
    page,
  }) => {
    await game.presetSettings({ thumb });
    await game.open('/play/expert');
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      const flag = (await game.button('Flag mode').boundingBox())!;
      const board = (await page.locator('app-board').boundingBox())!;
      expect(thumb === 'left' ? flag.x : width - flag.x - flag.width).toBeLessThan(12);
      expect(height - flag.y - flag.height).toBeLessThan(12);
      const gaps = [
        flag.y - board.y - board.height,
        flag.x - board.x - board.width,
        board.x - flag.x - flag.width,
      ];
      expect(Math.max(...gaps)).toBeGreaterThanOrEqual(0);
    }
  });
}

test('a hold takes the time that is set @sweep', async ({ game, page }) => {
  await game.presetSettings({ holdMs: 1000 });
  await page.clock.install({ time: 0 });
  await game.open('/play/beginner');
  await game.button('Flag mode').waitFor();
  const fingers = await Fingers.on(game);
  await page.clock.pauseAt(600_000);
  await fingers.down(await game.centreOf(2, 2));
  await page.clock.runFor(900);
  await game.expectState(2, 2, 'covered');
  await page.clock.runFor(200);
  await game.expectState(2, 2, 'flag');
});

test('the first tap of a no-guess game leaves no focus ring @sweep', async ({ game, page }) => {
  // On a busy machine the search would count as slow, and its Cancel button would take the focus.
  await page.addInitScript(() => {
    const start = window.setInterval.bind(window);
    Object.assign(window, { setInterval: (run: () => void, ms = 0) => start(run, 100 * ms) });
  });
  await game.open('/play/beginner?mode=no-guess&seed=a');
  await (await Fingers.on(game)).tap(4, 4);
  await game.expectState(4, 4, '0');
  await game.painted();
  await expect(page.locator(':focus-visible')).toHaveCount(0);
});
