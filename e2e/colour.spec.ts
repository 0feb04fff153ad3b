import { Page } from '@playwright/test';
import { CELL_STATES } from '../src/app/core/engine/cell';
import { expect, test } from './support/test';

const SIDE = 48;

/** Each state as the browser paints it: the relative luminance of every pixel. */
async function paintStates(page: Page) {
  await page.$$eval(
    '[role=gridcell]',
    (cells, states) =>
      states.forEach((state, index) => cells[index].setAttribute('data-state', state)),
    CELL_STATES,
  );
  const png = await page.getByRole('row').screenshot();
  return page.evaluate(
    async ([base64, count, side]) => {
      const image = new Image();
      image.src = `data:image/png;base64,${base64}`;
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      canvas.drawImage(image, 0, 0);
      const linear = (byte: number) =>
        byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
      return Array.from({ length: count }, (_, index) => {
        const { data } = canvas.getImageData(index * side, 0, side, side);
        return Array.from({ length: side * side }, (_, pixel) =>
          [0.2126, 0.7152, 0.0722].reduce(
            (sum, weight, channel) => sum + weight * linear(data[4 * pixel + channel]),
            0,
          ),
        );
      });
    },
    [png.toString('base64'), CELL_STATES.length, SIDE] as const,
  );
}

const contrast = (a: number, b: number) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

for (const look of ['light', 'dark', 'contrast', 'classic', 'forced'] as const) {
  test(`digits reach 4.5:1, and every state has a shape of its own in grey: ${look} @sweep`, async ({
    game,
    page,
  }) => {
    const theme = look === 'forced' || look === 'classic' ? 'light' : look;
    await game.presetSettings({
      cellSize: SIDE,
      theme,
      skin: look === 'classic' ? look : 'modern',
    });
    await page.emulateMedia({ forcedColors: look === 'forced' ? 'active' : 'none' });
    await game.open('/play/board?rows=1&cols=15&layout=0000');
    const painted = await paintStates(page);
    const [empty] = painted;

    for (let digit = 1; digit <= 8; digit++) {
      const strong = painted[digit].filter((pixel, index) => contrast(pixel, empty[index]) >= 4.5);
      expect(strong.length, `the digit ${digit}`).toBeGreaterThan(150);
    }
    painted.forEach((state, index) =>
      painted.slice(0, index).forEach((other, otherIndex) => {
        const differing = state.filter((pixel, at) => contrast(pixel, other[at]) >= 3);
        expect(
          differing.length,
          `${CELL_STATES[index]} against ${CELL_STATES[otherIndex]}`,
        ).toBeGreaterThan(50);
      }),
    );
  });
}
