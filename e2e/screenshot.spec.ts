import { Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { namedFile } from './support/replay-page';
import { expect, test } from './support/test';

const POSITION = [
  '0001F....',
  '00012....',
  '00001....',
  '11012....',
  'F101F....',
  '11012....',
  '00001....',
  '01122....',
  '01.......',
];
const LINK = `/analyse?rows=9&cols=9&mines=10&view=${POSITION.join('')}`;
const SMALL = '/analyse?rows=1&cols=2&mines=1&view=1H';

const card = (page: Page): Locator => page.getByTestId('picture');
const pick = (page: Page, name: string, content: Buffer): Promise<void> =>
  page.locator('input[type=file]').setInputFiles(namedFile(name, content));

/** The odds are hidden, since no game shows them. */
async function screenshotOf(page: Page): Promise<Buffer> {
  return page.getByRole('grid').locator('..').screenshot({
    style: 'app-odds-drawing { display: none } [data-highlight] { box-shadow: none !important }',
  });
}

test('a screenshot of our own board is read, solved and corrected', async ({ game, page }) => {
  await game.open(LINK);
  const screenshot = await screenshotOf(page);
  await game.open(SMALL);
  await pick(page, 'board.png', screenshot);
  await expect(card(page)).toHaveAttribute('data-reading', 'read');
  await game.expectPicture(POSITION);
  await expect(page.getByTestId('analysis')).toContainText('the assumed total of 10 mines');
  await expectAccessible(page);

  await game.cell(2, 5).press('8');
  await game.expectPicture(POSITION.map((row) => row.replaceAll('2', '8')));
  await expect(page.getByTestId('analysis')).toHaveAttribute('data-kind', 'impossible');
  await game.button('Undo').click();
  await page.reload();
  await game.expectPicture(POSITION);
  await expect(page.getByText('10 mines is an assumption')).toBeVisible();
});

test('a bad picture says why and changes nothing, and a grid can be set on it @sweep', async ({
  game,
  page,
}) => {
  await game.open(SMALL);
  const blank = await page.screenshot({
    clip: { x: 0, y: 0, width: 100, height: 100 },
    style: 'body { visibility: hidden }',
  });
  const huge = Buffer.from(blank);
  // A PNG's width.
  huge.writeUInt32BE(1_000_000, 16);
  for (const [content, cause] of [
    [Buffer.from('not a picture'), 'can’t open this picture'],
    [huge, 'over the limit of 36 megapixels'],
    [blank, 'No board was found'],
  ] as const) {
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: content });
    await expect(card(page).getByRole('alert')).toContainText(cause);
    await expect(card(page)).toHaveAttribute('data-reading', 'failed');
    await game.expectPicture(['1.']);
  }

  await game.button('Set the grid…').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('application', { name: 'Top left corner' }).press('Shift+ArrowRight');
  await expect(dialog.getByRole('textbox', { name: 'Left' })).toHaveValue('10');
  await dialog.getByRole('textbox', { name: 'Rows' }).fill('100');
  await expect(dialog.getByRole('alert')).toContainText('at least 4 pixels');
  await expectAccessible(page);
  await dialog.getByRole('textbox', { name: 'Rows' }).fill('3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('grid')).toHaveAccessibleName(
    /3 rows by 9 columns, mine total unknown/,
  );
});
