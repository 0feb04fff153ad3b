import { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { writeMbf } from '../src/app/core/formats/programs/mbf';
import { BOARD_F, gameOf, mark, open } from '../src/testing/boards';
import {
  avfFile,
  evfFile,
  rawvfText,
  rmvFile,
  slowerEvents,
  utf8,
} from '../src/testing/replay-files';
import { mvfFile } from '../src/testing/replay-files-mvf';
import { expectAccessible } from './support/axe';
import { HistoryPage } from './support/history-page';
import { NamedFile, ReplayPage, namedFile } from './support/replay-page';
import { storedRows } from './support/storage';
import { expect, test } from './support/test';

const AVF = namedFile('first.avf', avfFile());
const MBF = namedFile('board.mbf', writeMbf(gameOf(BOARD_F)));
const BOARD_F_UNCOVERED = ['*1000', '11000', '00000', '12110', '*2*10'];

async function drop(page: Page, { name, buffer }: NamedFile): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...buffer] },
  );
  await page.dispatchEvent('h1', 'dragenter', { dataTransfer });
  await expect(page.getByText('Drop to open')).toBeVisible();
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expect(page.getByText('Drop to open')).toBeHidden();
}

test('every format opens whatever its name, beside files that are refused @sweep', async ({
  game,
  page,
}) => {
  const replay = new ReplayPage(page);
  const good = [avfFile(), evfFile(4), mvfFile(2007), rmvFile(2), rawvfText()].map((content, at) =>
    namedFile(`replay ${at}.txt`, content),
  );
  await page.goto('/replay');
  await expectAccessible(page);
  await replay.pick(
    namedFile('notes.avf', 'Buy milk.'),
    ...good,
    namedFile('half.rmv', rmvFile(2).slice(0, -20)),
    namedFile('film.avf', new Uint8Array(16 * 2 ** 20 + 1)),
  );
  await expect(replay.alerts).toHaveText([
    '“notes.avf” is not an AVF, EVF, MVF, RMV or RAWVF replay, or an MBF board.',
    '“half.rmv” is cut short: this RMV file ends early.',
    '“film.avf” is larger than the limit of 16 MiB.',
  ]);
  await expect(game.spoken).toHaveText('Opened 5 files.');
  for (const { name } of good) {
    const row = page.getByRole('row', { name });
    await row.click();
    await expect(row).toHaveAttribute('aria-selected', 'true');
    await expect(replay.lead).toContainText('Won by logic alone');
    await expect(page.getByTestId('time')).toHaveText('1.340');
  }
  await expectAccessible(page);
  await game.button('Close replay 4.txt').click();
  await game.button('Dismiss').click();
  await expect(replay.fileNames).toHaveCount(4);
  await expect(replay.alerts).toHaveCount(0);
});

test('a zip’s games are added to the history, and found by their program', async ({
  game,
  page,
}) => {
  const [replay, history] = [new ReplayPage(page), new HistoryPage(page)];
  const files = [avfFile(), evfFile(4, { events: slowerEvents(1) }), []];
  const zip = zipSync(Object.fromEntries(files.map((bytes, at) => [at, Uint8Array.from(bytes)])));
  await page.goto('/replay');
  await replay.pick(namedFile('games.zip', zip));
  await page.getByTestId('add-to-history').dblclick();
  await expect(replay.alerts).toHaveText('“games.zip/2” is empty.');
  await expect(game.spoken).toHaveText('Added 2 games to your history.');
  await history.open();
  await expect(page.getByTestId('game-count')).toHaveAttribute('data-value', '2');
  await history.filter('Program', 'Minesweeper Arbiter');
  await expect(history.rows).toHaveText([/Beginner 8 × 8.*1\.340.*Feb 1, 2025/]);
  await history.rows.getByRole('link').click();
  await expect(page.locator('app-byline')).toContainText('Minesweeper Arbiter 0.52');
});

test('the button opens a picker that hides no file @sweep', async ({ game, page }) => {
  await page.goto('/replay');
  const choosing = page.waitForEvent('filechooser');
  await game.button('Open files…').click();
  const chooser = await choosing;
  expect(await chooser.element().getAttribute('accept')).toBeNull();
  await chooser.setFiles([AVF, MBF]);
  await expect(new ReplayPage(page).fileNames).toHaveText([MBF.name, AVF.name]);
});

test('a name is text, and a refusal is in the page’s language @sweep', async ({ page }) => {
  const replay = new ReplayPage(page);
  const name = '<b>扫雷</b>{{x}}';
  await page.goto('/replay?lang=zh-Hans');
  await replay.pick(namedFile('a', evfFile(4, { name: utf8(name) })), namedFile('<i>空', ''));
  await expect(page.locator('app-byline')).toContainText(name);
  await expect(replay.alerts).toHaveText('“<i>空”是空文件。');
});

test('a file can be dropped on a stored game, and on another file', async ({ game, page }) => {
  const replay = new ReplayPage(page);
  await game.openF1();
  await game.cell(5, 1).click();
  await game.showDetails();
  await page.getByRole('link', { name: 'Replay and review' }).click();
  await expect(replay.lead).toContainText('Lost');
  await drop(page, AVF);
  await expect(page).toHaveURL(/\/replay$/);
  await expect(replay.lead).toContainText('Won');
  await drop(page, MBF);
  await game.expectPicture(BOARD_F_UNCOVERED);
  await expect(replay.fileNames).toHaveText([MBF.name, AVF.name]);
});

test('a saved game and its board open again, and the board can be played @sweep', async ({
  game,
  page,
}) => {
  const replay = new ReplayPage(page);
  await game.openF1();
  await game.cell(5, 3).click({ button: 'right' });
  await game.cell(5, 1).click();
  await game.showDetails();
  await page.getByRole('link', { name: 'Replay and review' }).click();
  const shown = async () => ({
    lead: await replay.lead.textContent(),
    figures: await page.locator('app-game-figures').textContent(),
    board: await game.picture(),
  });
  const stored = await shown();
  const saved = [await replay.save('Save as RAWVF'), await replay.save('Save board as MBF')];
  expect(saved[0].name).toMatch(/^5x5-lost-[\d.]+s\.rawvf$/);

  await replay.pick(...saved);
  await expect(replay.fileNames).toHaveCount(2);
  expect(await shown()).toEqual(stored);
  await replay.fileNames.filter({ hasText: '.mbf' }).click();
  await game.expectPicture(BOARD_F_UNCOVERED);
  await expectAccessible(page);
  await game.button('Play this board').click();
  await game.expectPicture(Array<string>(5).fill('.....'));
  await game.cell(1, 1).click();
  await game.expectState(1, 1, 'exploded');
});

test('a file stays out of the records, even when played on to a win @sweep', async ({
  game,
  page,
}) => {
  const replay = new ReplayPage(page);
  await replay.watch(gameOf(BOARD_F, open(2, 2), mark(4, 2), open(4, 0)));
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await game.button('Play from here').click();
  await expect(page).toHaveURL(/\/play\/board/);
  await game.expectPicture(['.1000', '11000', '00000', '12110', '...10']);
  await game.cell(5, 2).click();
  await expect(game.dialog).toContainText('the board came from a file');
  for (const store of ['summaries', 'logs', 'saves'] as const) {
    expect(await storedRows(page, store)).toEqual([]);
  }
  await page.goBack();
  await expect(replay.move).toContainText('Step 2 of 3');
});
