import { loseRanked } from './support/ranked-game';
import { expect, test } from './support/test';

test('the Expert board fits a desktop window, and takes a set cell size', async ({ game }) => {
  await game.open('/play/expert');
  await expect(game.cell(16, 30)).toBeInViewport({ ratio: 1 });
  await game.button('Settings').click();
  await game.select('Cell size', '16 px');
  await expect(game.cell(1, 1)).toHaveCSS('width', '16px');
});

for (const [width, height] of [
  [1280, 720],
  [1366, 768],
  [1920, 1080],
]) {
  test(`the result sits clear of the Expert board at ${width} × ${height} @sweep`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open('/play/expert');
    await loseRanked(game);
    await expect(game.dialog).toBeInViewport({ ratio: 0.99 });
    const [board, dialog] = [
      (await page.getByRole('grid', { includeHidden: true }).boundingBox())!,
      (await game.dialog.boundingBox())!,
    ];
    expect(
      Math.max(dialog.x - board.x - board.width, dialog.y - board.y - board.height),
    ).toBeGreaterThan(0);
  });
}

test('an announcement takes no room, and the page does not scroll @sweep', async ({
  game,
  page,
}) => {
  await game.openF1();
  await expect(game.spoken).toContainText('Opened');
  await expect(game.spoken).toHaveCSS('height', '1px');
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
});

for (const [link, width, height] of [
  ['/play/custom?rows=30&cols=30&mines=150', 1280, 800],
  ['/play/custom?rows=30&cols=30&mines=150', 700, 700],
  ['/play/intermediate?', 1366, 650],
] as const) {
  test(`a whole hint is in view on ${link} at ${width} × ${height} @sweep`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open(`${link}&mode=opening&seed=hint`);
    await game.cell(8, 8).click();
    await game.button('Hint').click();
    await game.button('Tell me more').click();
    await game.button('Tell me more').click();
    await game.button('Tell me more').waitFor({ state: 'detached' });
    await expect(page.getByRole('region', { name: 'Hint' })).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
}

test('a dialog’s buttons stay in view on a phone on its side @sweep', async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await game.open('/play/beginner');
  await game.choose('Game', 'Custom…');
  await expect(game.button('OK')).toBeInViewport({ ratio: 0.99 });
});

for (const [width, height] of [
  [360, 640],
  [1366, 768],
]) {
  test(`the places are named, and a notice leaves the board where it is, at ${width} × ${height} @sweep`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: null }));
    await game.open('/');
    const places = page.getByRole('navigation').getByRole('link');
    await expect(places).toHaveText(['Play', /Daily/, 'Learn', 'History']);
    await expect(places.last()).toBeInViewport({ ratio: 0.99 });

    await game.button('Dismiss').waitFor();
    const withNotice = await game.centreOf(1, 1);
    await game.button('Dismiss').click();
    await game.button('Dismiss').waitFor({ state: 'detached' });
    expect(await game.centreOf(1, 1)).toEqual(withNotice);
  });
}
