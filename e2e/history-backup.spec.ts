import { FROZEN_V1_BACKUP, backupWith } from '../src/testing/backup-files';
import { FROZEN_V1 } from '../src/testing/frozen-v1';
import { HistoryPage } from './support/history-page';
import { expect, test } from './support/test';

test.use({ timezoneId: 'Asia/Shanghai' });

const { summaries, logs, saves } = FROZEN_V1;

/** Enough that many are written before a fault at the end is met. */
const MANY_GAMES = Array.from({ length: 6000 }, (_, n) => ({
  summary: { ...summaries[0], id: `${n}` },
}));

test('export, clear storage, import twice: the same records, and no duplicates', async ({
  page,
  game,
  browser,
  baseURL,
}) => {
  const first = new HistoryPage(page);
  await game.presetSettings({ theme: 'dark' });
  await first.openWith(FROZEN_V1);
  const { name, buffer } = await first.save('Export a backup');
  expect(name).toMatch(/^minesweeper-backup-\d{4}-\d\d-\d\d\.json$/);
  await expect(first.notice.getByRole('status')).toContainText('Exported 3 games');

  const cleared = await browser.newPage({ baseURL });
  const history = new HistoryPage(cleared);
  await history.open();
  const choosing = cleared.waitForEvent('filechooser');
  await cleared.getByRole('button', { name: 'Import a backup…' }).click();
  await (await choosing).setFiles({ name, mimeType: 'application/json', buffer });
  await expect(history.notice.getByRole('status')).toHaveText(
    'Imported 3 games. Restored 1 unfinished game. Restored 1 setting.',
  );
  await expect(history.row(3).locator('bdi')).toHaveText('扫雷（M）𠮷');
  await expect(cleared.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(cleared.locator('app-history-page :focus')).toBeVisible();

  await history.import(buffer);
  await expect(history.notice).toContainText('no new games. 3 games were here already.');
  await history.expectCount(3);
  const again = await history.save('Export a backup');
  expect(JSON.parse(again.buffer.toString())).toMatchObject({
    games: summaries.map((summary, index) => ({ summary, log: logs[index] })),
    saves,
  });

  await cleared.goto('/play/beginner');
  await cleared.getByRole('button', { name: 'Resume' }).click();
  await expect(cleared.locator('[data-state=flag]')).toHaveCount(1);
  await cleared.close();
});

test('names what is wrong with a file, and stores nothing of it @sweep', async ({ page }) => {
  const history = new HistoryPage(page);
  await history.openWith({ summaries: [{ ...summaries[0], noFlag: false }], logs: [logs[0]] });
  const before = await history.stored();
  for (const [content, message] of [
    ['', 'The file is empty.'],
    ['Date,Level\r\n', 'This is not a Minesweeper backup'],
    [FROZEN_V1_BACKUP.slice(0, -10), 'The backup is cut short'],
    [backupWith({ games: [...MANY_GAMES, {}] }), 'Game 6,001 in the backup is damaged.'],
    [backupWith({ version: 4 }), 'a newer version of the game'],
    [backupWith({ count: 1_000_001 }), 'a backup holds at most 1,000,000.'],
  ]) {
    await history.import(content, '<b>old</b>.json');
    // Undoing 6,000 games takes a busy machine a while.
    await expect(page.getByRole('alert')).toContainText(message, { timeout: 60_000 });
    await expect(page.getByRole('alert')).toContainText(
      'Nothing was imported from “<b>old</b>.json”.',
    );
    expect(await history.stored()).toEqual(before);
  }
  expect(await page.evaluate(() => localStorage.getItem('minesweeper.settings'))).toBeNull();

  await history.open('?lang=zh-Hans');
  await history.import(FROZEN_V1_BACKUP.slice(0, -10));
  await expect(page.getByRole('alert')).toContainText('备份不完整');
});

test('exports the filtered list as CSV that a spreadsheet reads right @sweep', async ({ page }) => {
  const history = new HistoryPage(page);
  await history.openWith(
    {
      summaries: [
        { ...summaries[0], noFlag: false },
        summaries[1],
        { ...summaries[2], logic: 'hard' },
      ],
    },
    '?result=won',
  );
  const { name, buffer } = await history.save('Export this list as CSV');
  expect(name).toMatch(/\.csv$/);
  expect(buffer.toString().split('\r\n')).toEqual([
    '\ufeffDate,Level,Rows,Columns,Mines,Mode,Result,Time (s),3BV,3BV solved,3BV/s,Clicks,Efficiency,Name,Why unranked,Lost by,Logic grade,No flags,Daily date,Rival,Rival’s time (s),Program',
    "2026-12-03 20:00:00,Beginner,9,9,10,Daily,Won,1.500,2,2,1.333,2,1.000,'=1+1,daily board,,Hard,,2026-12-03,,,",
    '2026-12-01 20:00:00,Beginner,9,9,10,Classic,Won,2.345,2,2,0.853,3,0.667,扫雷（M）𠮷,,,,No,,,,',
    '',
  ]);
});

test('stores nothing of a backup that storage has no room for @sweep', async ({
  page,
  context,
  baseURL,
}) => {
  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', {
    origin: baseURL ?? '',
    quotaSize: 300_000,
  });
  const history = new HistoryPage(page);
  await history.open();
  await history.import(backupWith({ games: MANY_GAMES }));
  await expect(history.notice.getByRole('alert')).toContainText('storage is full');
  expect(await history.stored()).toEqual({ summaries: [], logs: [], saves: [] });
});

test('lets another tab write during an import, and undoes it when its tab closes @sweep', async ({
  page,
  context,
}) => {
  const other = new HistoryPage(page);
  await other.openWith({ summaries: [summaries[1], summaries[2]] });
  const importing = new HistoryPage(await context.newPage());
  await importing.open();
  // A disk that stalls after the file's first part.
  await importing.page.evaluate(() => {
    File.prototype.slice = function (start, end) {
      const part = Blob.prototype.slice.call(this, start, end);
      return start
        ? Object.assign(part, { arrayBuffer: () => new Promise(() => undefined) })
        : part;
    };
  });
  await importing.import(backupWith({ games: MANY_GAMES }));
  await expect(importing.notice.getByRole('progressbar')).toBeVisible();
  await page.bringToFront();
  await expect(other.row(4)).toBeVisible();

  await other.bin(1).click();
  await expect(other.undo).toBeVisible();
  await importing.page.close();
  await other.expectCount(1);
  expect((await other.stored()).summaries).toEqual([summaries[1]]);
});

test('drops old paths and deletes by filter, after asking @sweep', async ({ page }) => {
  await page.clock.setFixedTime(summaries[1].endedAt + 30 * 86_400_000);
  const history = new HistoryPage(page);
  await history.openWith(FROZEN_V1, '?result=won');
  await expect(page.getByText('Safari can erase')).toHaveCount(0);
  for (const [item, yes, report] of [
    ['Remove old mouse paths', 'Remove paths', 'Removed 1 mouse path.'],
    ['Delete the games in this list', 'Delete', 'Deleted 2 games.'],
  ]) {
    await page.getByRole('button', { name: 'Backup', exact: true }).click();
    await page.getByRole('menuitem', { name: item }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: yes }).press('Enter');
    await expect(history.notice).toContainText(report);
  }
  expect((await history.stored()).summaries).toEqual([summaries[1]]);
});
