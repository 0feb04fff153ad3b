import { boardLink } from '../cypress/journeys/boards';
import { BOARD_F } from '../src/testing/boards';
import { Fingers, phone } from './support/devices';
import { GamePage } from './support/game-page';
import { expect, test } from './support/test';

const F = boardLink(BOARD_F);

test.use(phone());

async function touch(game: GamePage, link: string) {
  await game.open(link);
  return Fingers.on(game);
}

test('a game is won by tap, hold and chord alone', async ({ game }) => {
  const fingers = await touch(game, F);
  await fingers.tap(2, 2);
  await fingers.hold(1, 1);
  await game.expectFace('surprised');
  await fingers.up();
  await game.expectPicture(['F....', '.1...', '.....', '.....', '.....']);
  await fingers.tap(1, 1);
  await game.expectState(1, 1, 'flag');
  await fingers.tap(2, 2);
  await fingers.tap(5, 2);
  await expect(game.dialog).toContainText('You won!');
  await expect(game.dialog).toBeInViewport({ ratio: 0.99 });
  await game.button('Play again').tap();
  await game.expectState(2, 2, 'covered');
});

test('flag mode swaps tap and hold, with a cue clear of the finger', async ({ game, page }) => {
  const fingers = await touch(game, F);
  await game.button('Flag mode').tap();
  await fingers.tap(1, 1);
  await game.expectState(1, 1, 'flag');
  await fingers.hold(1, 1);
  await fingers.up();
  await game.expectState(1, 1, 'flag');

  const finger = await game.centreOf(1, 2);
  const cue = page.locator('app-hold-cue');
  await expect(cue).toHaveCount(0);
  // It goes when its animation ends.
  const content = 'body app-hold-cue[aria-hidden] { animation-play-state: paused !important }';
  await page.addStyleTag({ content });
  await fingers.down(finger);
  const cueBottom = await cue.evaluate((shown) => shown.getBoundingClientRect().bottom);
  expect(cueBottom).toBeLessThan(finger.y - 40);
  await fingers.up();
  await game.expectState(1, 2, '1');
  await fingers.tap(1, 2);
  await game.expectState(3, 3, '0');
});

test('lifting the finger after a losing hold presses nothing in the result @sweep', async ({
  game,
  page,
}) => {
  const fingers = await touch(game, boardLink(Array<string>(14).fill('*'.repeat(9) + '.')));
  const clicks = await page.evaluateHandle(() => {
    const seen: Event[] = [];
    addEventListener('click', (click) => seen.push(click), true);
    return seen;
  });
  await game.button('Flag mode').tap();
  await fingers.down(await game.centreOf(13, 8));
  await game.expectFace('sad');
  await fingers.up();
  await expect(game.dialog).toBeVisible();
  await game.painted();
  expect(await clicks.evaluate((seen) => seen.length)).toBe(1);
});

test('a slide opens nothing, and a wobble is a tap @sweep', async ({ game }) => {
  const fingers = await touch(game, F);
  const from = await game.centreOf(1, 2);
  await fingers.stroke(from, await game.centreOf(1, 1));
  expect((await game.picture())[0]).toBe('.....');
  await fingers.stroke(from, { x: from.x + 3, y: from.y });
  expect((await game.picture())[0]).toBe('.1...');
});

test('a tap chords with the timers frozen @sweep', async ({ game, page }) => {
  const fingers = await touch(game, F);
  await fingers.tap(2, 2);
  await game.cell(1, 1).press('f');
  const point = await game.centreOf(2, 2);
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0, setInterval: () => 0 }));
  await Promise.all([fingers.down(point), fingers.up()]);
  await game.expectState(3, 3, '0');
});

test('tapping a number stops chording once that is turned off @sweep', async ({ game, page }) => {
  const fingers = await touch(game, F);
  await game.button('Settings').tap();
  await page.getByRole('switch', { name: 'Tap a number to chord' }).tap();
  await page.reload();
  await fingers.tap(2, 2);
  await game.cell(1, 1).press('f');
  await fingers.tap(2, 2);
  expect(await game.picture()).toEqual(['F....', '.1...', '.....', '.....', '.....']);
});

test('a pinch zooms, stays, and makes no move @sweep', async ({ game }) => {
  const fingers = await touch(game, '/play/expert');
  const width = async () => (await game.cell(1, 1).boundingBox())!.width;
  expect(await width()).toBe(32);
  await game.keepTouchShort();
  await fingers.down({ x: 130, y: 400 }, { x: 230, y: 400 });
  await fingers.move({ x: 115, y: 400 }, { x: 245, y: 400 });
  await fingers.up();
  await expect.poll(width).toBe(42);
  expect((await game.picture()).join('')).toMatch(/^\.+$/);

  await game.tap(5, 5);
  const place = await game.centreOf(5, 5);
  await game.choose('Game', 'Beginner');
  await game.page.goBack();
  await game.button('Resume').tap();
  await expect.poll(width).toBe(42);
  expect(await game.centreOf(5, 5)).toEqual(place);
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test.describe(`Expert at ${width} × ${height}`, () => {
    test.use(phone(width, height));

    test('brings each corner under the thumb, and keeps the controls in view @sweep', async ({
      game,
      page,
    }) => {
      const fingers = await touch(game, '/play/expert');
      const isTurned = height > width;
      const hidden = (edge: string) => page.locator(`[data-hidden-edge=${edge}]`);
      const centre = { x: width / 2, y: height * 0.6 };
      await expect(hidden('right')).toBeVisible();
      await expect(hidden('left')).toHaveCount(0);

      for (const [row, col] of [
        [16, 30],
        [1, 30],
        [16, 1],
        [1, 1],
      ]) {
        const [across, down] = isTurned ? [row, col] : [col, row];
        const to = {
          x: centre.x + (across === 1 ? 150 : -150),
          y: centre.y + (down === 1 ? 120 : -120),
        };
        for (let slide = 0; slide < 6; slide++) await fingers.stroke(centre, to);
        const { x, y } = await game.centreOf(row, col);
        expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(64);
        await expect(hidden(across === 1 ? 'right' : 'left')).toBeVisible();
        await fingers.hold(row, col);
        await fingers.up();
        await game.expectState(row, col, 'flag');
        for (const control of [game.minesLeft, game.face, game.timer, game.button('Flag mode')]) {
          await expect(control).toBeInViewport({ ratio: 1 });
        }
      }
      await expect(game.minesLeft).toHaveAttribute('data-value', '95');
    });
  });
}
