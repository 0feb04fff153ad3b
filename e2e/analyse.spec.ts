import { Locator, Page } from '@playwright/test';
import { BOARD_F, gameOf, mark, open } from '../src/testing/boards';
import { expectAccessible } from './support/axe';
import { Fingers, phone } from './support/devices';
import { Listener } from './support/listener';
import { clearBoard, startAndPeek } from './support/ranked-game';
import { ReplayPage, namedFile } from './support/replay-page';
import { expect, test } from './support/test';

const LINK = '/analyse?rows=2&cols=3&mines=1&view=1.....';
const CLASH = '/analyse?rows=2&cols=4&mines=3&view=1321....';

const verdict = (page: Page): Locator => page.getByTestId('analysis');
const tool = (page: Page, name: string): Locator => page.getByRole('radio', { name, exact: true });

/** Pastes or drops text on the page, outside any field. */
function bring(page: Page, type: 'paste' | 'drop', text: string): Promise<void> {
  return page.evaluate(
    ({ type, text }) => {
      const data = new DataTransfer();
      data.setData('text/plain', text);
      document.body.dispatchEvent(
        type === 'paste'
          ? new ClipboardEvent(type, { clipboardData: data, bubbles: true })
          : new DragEvent(type, { dataTransfer: data, bubbles: true }),
      );
    },
    { type, text },
  );
}

test('a position is solved as it is edited, and survives a reload and Back', async ({
  game,
  page,
}) => {
  await game.open(LINK);
  await expect(verdict(page)).toContainText('2 cells are safe.');
  await game.cell(1, 3).click();
  await expect(page.getByTestId('why')).toContainText('safe');
  await expectAccessible(page);

  await tool(page, '3').check();
  await game.cell(1, 2).click();
  await expect(page.getByRole('alert')).toContainText('impossible');
  await game.button('Undo').click();
  await game.cell(2, 1).click({ button: 'right' });
  await expect(page).toHaveURL(/view=1HHFHH/);
  await page.reload();
  await game.expectPicture(['1..', 'F..']);
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(page).toHaveURL(/learn$/);
  await page.goBack();
  await game.expectPicture(['1..', 'F..']);
});

test('a live game that is taken to the board counts as hinted @sweep', async ({ game, page }) => {
  await game.open('/play/beginner');
  const layout = await startAndPeek(game);
  const live = await game.picture();
  await game.choose('Help', 'Analyse this position');
  await expect(verdict(page)).toHaveAttribute('data-kind', 'solved');
  await game.expectPicture(live);
  await page.goBack();
  await game.button('Resume').click();
  await clearBoard(game, layout);
  await expect(game.dialog).toContainText('Not ranked: you used a hint or the odds');
});

test('a position is set up and questioned by keys and speech alone @sweep', async ({
  game,
  page,
}) => {
  const listener = await Listener.on(page);
  await game.open('/analyse?rows=2&cols=3&mines=1');
  await expect(game.spoken).toContainText('The best guess is');
  await game.cell(1, 1).focus();
  expect(await listener.press('1')).toContain('1, row 1, column 1');
  await expect(game.spoken).toContainText('2 cells are safe.');
  await expect(game.cell(1, 2)).toBeFocused();
  expect(await listener.press('w')).toContain('Its chance of a mine is 33%');
  await listener.walk('ArrowRight');
  expect(await listener.focusName()).toContain('0% chance of a mine');
  expect(await listener.press('w')).toMatch(/row 1, column \d/);
  expect(await listener.press('Control+z')).toContain('Undone');
  await game.expectPicture(['...', '...']);
});

test('a position is typed as text is, and a level sets the size @sweep', async ({ game, page }) => {
  await game.open('/analyse?rows=2&cols=3&mines=1');
  await game.cell(1, 1).focus();
  await page.keyboard.type('1f.11');
  await game.expectPicture(['1F.', '11.']);
  await game.button('Expert').click();
  await expect(page).toHaveURL(/rows=16&cols=30&mines=99/);
});

test('a drag paints many cells, and is one step to undo @sweep', async ({ game, page }) => {
  await game.open('/analyse?rows=2&cols=3&mines=1');
  await game.cell(1, 1).hover();
  await page.mouse.down();
  for (const col of [2, 3]) await game.cell(1, col).hover();
  await page.mouse.up();
  await game.expectPicture(['111', '...']);
  await game.button('Undo').click();
  await game.expectPicture(['...', '...']);
});

test('clues that clash are named and marked, and a wrong total is mended @sweep', async ({
  game,
  page,
}) => {
  await game.open(CLASH);
  await expect(page.getByRole('alert')).toContainText(/1 at row 1, column 1.+3 at row 1, column 2/);
  await expect(page.locator('[data-highlight=clash]')).toHaveCount(2);
  await game.open(LINK.replace('mines=1', 'mines=5'));
  await game.button('Make it 3').click();
  await expect(verdict(page)).toContainText('2 cells are certainly mines.');
});

test('.mine text is pasted, dropped or opened, and bad text loses nothing @sweep', async ({
  game,
  page,
}) => {
  await game.open('/analyse');
  await bring(page, 'paste', '3x2x1\r\n1HH\r\nHFH\r\n');
  await game.expectPicture(['1..', '.F.']);
  await game.cell(1, 3).click();
  await expect(page.getByTestId('why')).toContainText('Row 1, column 3 is safe.');
  await bring(page, 'drop', '2x2x1\nH1\nHH');
  await game.expectPicture(['.1', '..']);
  await page
    .locator('input[type=file]')
    .setInputFiles(namedFile('a.mine', Buffer.from('\ufeff2x1x1\n1H', 'utf16le')));
  await game.expectPicture(['1.']);
  await bring(page, 'paste', '3x2x1\n1HH\nHH');
  await expect(page.getByRole('alert')).toContainText('Row 2 has a width of 2, not 3.');
  await game.expectPicture(['1.']);

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  for (const row of ['1H', 'H1']) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), `Help\n2x1x1\n${row}\n`);
    await page.locator('textarea').press('Control+V');
    await game.expectPicture([row.replace('H', '.')]);
  }
});

test('any move of a replay can be analysed, and Back returns to it @sweep', async ({
  game,
  page,
}) => {
  await new ReplayPage(page).watch(gameOf(BOARD_F, open(2, 2), mark(4, 0), open(4, 1)));
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  const shown = await game.picture();
  await game.button('Analyse').click();
  await expect(verdict(page)).toHaveAttribute('data-kind', 'solved');
  await game.expectPicture(shown);
  await page.goBack();
  await expect(page.getByTestId('lead')).toBeVisible();
  await game.expectPicture(shown);
});

test('the largest board is reached from Learn, edited and reloaded @sweep', async ({
  game,
  page,
}) => {
  test.slow();
  await page.goto('/learn');
  await page.getByRole('link', { name: 'Stuck in another game?' }).click();
  await page.getByRole('textbox', { name: 'Rows' }).fill('100');
  await page.getByRole('textbox', { name: 'Columns' }).fill('100');
  await game.cell(1, 1).focus();
  await page.keyboard.press('Control+End');
  await page.keyboard.press('0');
  await expect(page).toHaveURL(/H{9999}0/);
  await page.reload();
  await expect(verdict(page)).toContainText('3 cells are safe.', { timeout: 20_000 });
});

test('a wrong link says which part is wrong @sweep', async ({ page }) => {
  await page.goto(LINK.slice(0, -1));
  await expect(page.getByRole('alert')).toContainText('it must be 6 characters');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(phone());

  test('a tap paints and a hold flags @sweep', async ({ game }) => {
    await game.open('/analyse?rows=2&cols=3&mines=1');
    const fingers = await Fingers.on(game);
    await fingers.tap(1, 1);
    await fingers.hold(2, 2);
    await fingers.up();
    await game.expectPicture(['1..', '.F.']);
  });

  test('a long proof comes into view under a tall board @sweep', async ({ game, page }) => {
    await game.open(`/analyse?rows=9&cols=9&mines=1&view=1${'.'.repeat(80)}`);
    await game.tap(5, 5);
    await expect(page.getByTestId('proof')).toContainText('The board has only 1 mine.');
    await expect(page.getByTestId('why')).toBeInViewport({ ratio: 0.99 });
    await expect(game.cell(5, 5)).toBeInViewport({ ratio: 1 });
  });

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`axe finds nothing in any ${colorScheme} state @sweep`, async ({ game, page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      for (const link of ['/analyse', `${LINK}&lang=zh-Hant`, CLASH]) {
        await game.open(link);
        await expect(verdict(page)).toHaveAttribute('aria-busy', 'false');
        await page.locator('summary').click();
        await bring(page, 'paste', 'not a position');
        await expectAccessible(page);
      }
    });
  }
});
