import { Fingers, phone } from './support/devices';
import { GamePage } from './support/game-page';
import { expect, test } from './support/test';

/** The overview's colour for a cell, counted from 0 across and down the screen. */
const colourAt = ({ page }: GamePage, x: number, y: number) =>
  page
    .locator('app-overview canvas')
    .evaluate(
      (canvas: HTMLCanvasElement, at) =>
        canvas.getContext('2d')!.getImageData(at.x, at.y, 1, 1).data.join(),
      { x, y },
    );

test('a board that fills the screen fits it, and keeps its size', async ({ game, page }) => {
  await game.open('/play/beginner');
  await game.choose('Game', 'Custom…');
  await game.button('Fill this screen').click();
  await game.button('OK').click();
  await expect(page).toHaveURL(/limits=off/);
  await expect(page.getByRole('gridcell').last()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-hidden-edge]')).toHaveCount(0);
  const room = page.viewportSize()!.width - (await page.getByRole('grid').boundingBox())!.width;
  expect(room).toBeLessThan(110);

  const address = page.url();
  await page.goto('/');
  await expect(page).toHaveURL(address);
  await game.choose('Game', 'Custom…');
  await expect(page.getByRole('checkbox')).toBeChecked();
});

test('the overview moves the view, and is blank in a pause @sweep', async ({ game, page }) => {
  await game.presetSettings({ cellSize: 32 });
  await game.open('/play/custom?rows=60&cols=60&mines=900&limits=off&seed=map');
  const overview = page.getByTestId('overview');
  const covered = await colourAt(game, 2, 1);
  await game.cell(2, 3).click();
  await expect.poll(() => colourAt(game, 2, 1)).not.toBe(covered);

  const { width, height } = (await overview.boundingBox())!;
  await overview.click({ position: { x: width - 2, y: height - 2 } });
  await expect(game.cell(60, 60)).toBeInViewport({ ratio: 0.9 });
  await expect(game.cell(2, 3)).toBeFocused();
  await game.cell(60, 60).click({ button: 'right' });
  await game.expectState(60, 60, 'flag');

  await page.keyboard.press('p');
  await expect.poll(() => colourAt(game, 2, 1)).toBe(covered);
});

test.describe('on a phone', () => {
  test.use(phone());

  test('a finger drags the overview of a turned board @sweep', async ({ game, page }) => {
    await game.open('/play/custom?rows=30&cols=60&mines=300&limits=off');
    const { x, y, width, height } = (await page.getByTestId('overview').boundingBox())!;
    expect(height).toBeGreaterThan(width);
    const fingers = await Fingers.on(game);
    await fingers.stroke(
      { x: x + 3, y: y + 3 },
      { x: x + 3, y: y + 30 },
      { x: x + 3, y: y + height + 9 },
    );
    await expect(game.cell(1, 60)).toBeInViewport();
    await expect(page.locator('[role=gridcell]:not([data-state=covered])')).toHaveCount(0);
  });
});
