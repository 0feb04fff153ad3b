import { LEVELS } from '../src/app/core/engine/levels';
import { finishedGame } from '../src/testing/finished-games';
import { FROZEN_V1 } from '../src/testing/frozen-v1';
import { expectAccessible } from './support/axe';
import { pressTwice } from './support/double-press';
import { GamePage } from './support/game-page';
import { HistoryPage } from './support/history-page';
import { loseRanked, winRanked } from './support/ranked-game';
import { storedRows } from './support/storage';
import { expect, test as base } from './support/test';
import { devices } from '@playwright/test';

const test = base.extend<{ history: HistoryPage }>({
  history: ({ page }, use) => use(new HistoryPage(page)),
});
test.use({ timezoneId: 'UTC' });

const { summaries, logs, saves } = FROZEN_V1;

/** Games 1 to 600, newest first. Every third is Expert, and every fourth is lost. */
const MANY = {
  summaries: Array.from({ length: 600 }, (_, index) => ({
    ...summaries[0],
    ...(index % 3 === 2 && LEVELS.expert),
    ...(index % 4 === 3 && { result: 'lost', leaderboard: undefined, loss: 'forced-guess' }),
    id: `game-${index + 1}`,
    name: `Player ${index + 1}`,
    timeMs: (index + 1) * 1000,
    endedAt: summaries[0].endedAt - index * 3_600_000,
  })),
};

test('starts empty, and follows a game that ends in another tab @sweep', async ({
  history,
  page,
  context,
}) => {
  await history.open();
  await expect(page).toHaveTitle('History · Minesweeper');
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await expectAccessible(page);

  const other = new GamePage(await context.newPage());
  await other.open('/play/expert');
  await loseRanked(other);
  await page.bringToFront();
  await expect(history.rows).toHaveText([/Lost.*Expert/]);
});

test('lists games newest first, each a link that reads as a whole', async ({ history }) => {
  await history.openWith(FROZEN_V1);
  const links = history.rows.getByRole('link');
  await expect(links).toHaveCount(3);
  await expect(links.nth(0)).toHaveAccessibleName(/^Won Beginner Daily 2026-12-03 .* =1\+1 Dec 3/);
  await expect(links.nth(1)).toHaveAccessibleName(
    /^Lost Beginner Safe opening · Not ranked: hint or odds 0\.900\s+s 3BV\s+1 \/ 2 1\.11\s+3BV\/s Dec 2, 2026 12:00\sPM$/,
  );
  await expect(links.nth(2)).toContainText('扫雷（M）𠮷');
  await expect(links.nth(2)).toHaveAttribute('href', `/replay/${summaries[0].id}`);
});

test('shows totals, and bests and charts for one board at a time @sweep', async ({
  history,
  page,
}) => {
  const practice = { ...summaries[0], id: 'practice', timeMs: 1, endedAt: 0, unranked: 'practice' };
  const retry = { ...practice, id: 'retry', endedAt: Date.UTC(2026, 11, 24), unranked: 'retry' };
  await history.openWith({ summaries: [...MANY.summaries, practice, retry, summaries[2]] });
  const { statistics } = history;
  await expect(statistics.locator('.totals dd')).toHaveText(['600', '75%', '3', '3']);
  await expect(statistics).toContainText(
    '450 won, 150 lost, 0 abandoned. Dailies, counted separately: 1 won of 1. Practice and retries, counted separately: 2 won of 2.',
  );
  await expect(statistics.getByRole('link', { name: 'Best time' })).toHaveText('1.000');

  await history.filter('Board', 'Expert · Classic');
  await expect(statistics).toContainText('Wins in the last 100 games 75');
  const best = statistics.getByRole('link', { name: 'Best time 3.000' });
  await expect(best).toHaveAttribute('href', '/replay/game-3');
  await expect(statistics.getByRole('img', { name: 'Time (s)' })).toHaveAccessibleName(
    'Time (s) of 150 wins on Expert · Classic, from Nov 6, 2026 to Dec 1, 2026. The median went from 591.000 to 9.000, and the best is 3.000.',
  );
  await statistics.getByText('As a table').nth(1).click();
  const lastRun = page.getByRole('table', { name: 'Time (s)' }).getByRole('row').last();
  await expect(lastRun.getByRole('cell')).toHaveText(['5', '9.000', '3.000']);
});

test('finds no-flag records in old games, and says by how much a win breaks one @sweep', async ({
  history,
  game,
  page,
}) => {
  const flagged = { ...summaries[0], timeMs: 500_000 };
  const bare = { ...flagged, id: logs[2].id, timeMs: 600_000, bbbv: 5, solvedBbbv: 5, clicks: 500 };
  await history.openWith({ summaries: [flagged, bare], logs });
  const records = page.getByRole('table', { name: 'Records' });
  await expect(records.getByRole('link')).toHaveText([
    '500.000',
    '600.000',
    '0.01',
    '0.01',
    '67%',
    '1%',
  ]);
  await expect(history.statistics.getByRole('img').first()).toHaveAccessibleName(
    'The best times run from 500.000 s at 3BV 2 to 600.000 s at 3BV 5.',
  );

  await game.open('/play/beginner');
  await winRanked(game);
  await expect(page.getByRole('dialog')).toContainText('New best time, by');
  const [win] = (await storedRows(page, 'summaries')).filter(({ version }) => version > 1);
  const margin = ((500_000 - win.timeMs) / 1000).toFixed(3);
  await expect(page.getByRole('dialog')).toContainText(`New best time, by ${margin} s.`);
});

test('counts an abandoned game as played, can hide it, and replays it @sweep', async ({
  history,
  game,
  page,
}) => {
  await history.openWith({ summaries: [summaries[0]] });
  await game.open('/play/expert');
  await game.cell(5, 5).click();
  await page.keyboard.press('F2');
  await page.getByRole('link', { name: 'History' }).click();
  await expect(history.statistics.locator('.totals dd')).toHaveText(['2', '50%', /[01]/, '1']);
  await history.filter('Short games', 'Hide lost or quit in 3 clicks');
  await history.expectCount(1);
  await expect(page).toHaveURL('/history?early=3');
  await expect(history.statistics.locator('.totals dd')).toHaveText(['1', '100%', '1', '1']);

  await history.filter('Short games', 'All game lengths');
  await history.rows.getByRole('link', { name: 'Abandoned' }).click();
  await expect(page.getByRole('gridcell')).toHaveCount(480);
});

test('sorts by a heading, or by a list on a phone, and keeps the order @sweep', async ({
  history,
  page,
}) => {
  await history.openWith(MANY, '?level=expert');
  await page.getByRole('button', { name: 'Time (s)' }).click();
  await page.getByRole('button', { name: 'Time (s), ascending' }).press('Enter');
  await expect(history.row(1)).toContainText('600.000');
  await expect(page).toHaveURL('/history?level=expert&sort=-time');
  await history.filter('Result', 'Won');
  await page.reload();
  await expect(history.row(1)).toContainText('597.000');

  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole('button', { name: 'Filters' }).click();
  await history.filter('Sort by', '3BV/s, descending');
  await expect(history.row(1)).toContainText('3.000');
});

test('judges losses in the background, keeps the verdicts, and owns up to the rest @sweep', async ({
  history,
  page,
}) => {
  const lost = { ...summaries[1], loss: undefined };
  const rows = { summaries: [lost, { ...lost, id: 'without-a-log' }], logs: [logs[1]] };
  await history.openWith(rows);
  await expect(history.statistics).toContainText(/Provable mine\s*1 \(50%\)/);
  await expect(history.statistics).toContainText(
    /Not analysed yet\s*1 \(50%\)\s*Their moves are missing/,
  );
  expect((await storedRows(page, 'summaries'))[0]).toEqual({
    ...summaries[1],
    judgedBy: 3,
    guesses: { made: 0, survived: 0, expected: 0 },
  });
});

test('keeps its filters in the address, and comes back to the same game @sweep', async ({
  history,
  page,
}) => {
  const { summary, log } = finishedGame(LEVELS.expert, 'oldest', { result: 'lost', endedAt: 0 });
  await history.openWith({ summaries: [...MANY.summaries, summary], logs: [log] });
  await history.filter('Level', 'Expert');
  await history.expectCount(201);
  await history.filter('Result', 'Lost');
  await history.expectCount(51);
  await expect(page).toHaveURL('/history?level=expert&result=lost');
  await expect(page.getByRole('status').filter({ hasText: '51 of 601 games' })).toBeVisible();
  await expect(history.statistics.locator('.totals dd').nth(1)).toHaveText('75%');

  await history.row(1).getByRole('link').press('End');
  await history.row(51).getByRole('link').click();
  await expect(page).toHaveURL('/replay/oldest');
  await page.goBack();
  await history.expectCount(51);
  await expect(history.row(51).getByRole('link')).toBeFocused();
  await expect(history.row(51)).toBeInViewport();

  await history.filter('Mode', 'Daily');
  await page.getByRole('button', { name: 'Show all games' }).click();
  await history.expectCount(601);
  await expect(page).toHaveURL('/history');
  await expect(page.getByRole('combobox', { name: 'Mode' })).toHaveValue('all');
});

test('says what is wrong with a filter, and applies the others @sweep', async ({
  history,
  page,
}) => {
  await history.openWith(FROZEN_V1, '?level=hard&result=WON');
  await expect(page.getByRole('alert')).toContainText(
    'The link gives “hard” for level. It must be one of: all, beginner, intermediate, expert, custom.',
  );
  await history.expectCount(2);
});

test('draws only the rows in view, and reaches all of them by keyboard @sweep', async ({
  history,
  page,
}) => {
  await history.openWith(MANY);
  await history.expectCount(600);
  await page.getByRole('button', { name: 'Date, descending' }).press('Tab');
  for (const [key, place, role, name] of [
    ['ArrowDown', 2, 'link', /^Won/],
    ['ArrowRight', 2, 'button', /^Race this/],
    ['ArrowRight', 2, 'button', /^Delete/],
    ['End', 600, 'button', /^Delete/],
    ['ArrowLeft', 600, 'link', /^Lost/],
    ['ArrowUp', 599, 'link', /^Won/],
    ['ArrowRight', 599, 'button', /^Race this/],
    ['ArrowDown', 600, 'link', /^Lost/],
    ['Home', 1, 'link', /^Won/],
    ['PageDown', 10, 'link', /^Won/],
  ] as const) {
    await page.keyboard.press(key);
    await expect(history.row(place).getByRole(role, { name })).toBeFocused();
    await expect(history.row(place)).toContainText(`Player ${place}`);
    await expect(history.row(place)).toBeInViewport({ ratio: 0.9 });
  }
  expect(await history.rows.count()).toBeLessThan(40);

  await history.list.evaluate((list) => (list.scrollTop = 20_000));
  await expect(history.list).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(history.row(11).getByRole('link')).toBeFocused();
});

test('deletes without losing the focus, and undoes every delete exactly', async ({
  history,
  page,
  game,
}) => {
  const known = [{ ...summaries[0], noFlag: false }, ...summaries.slice(1)];
  await history.openWith({ summaries: known, logs, saves });
  await history
    .row(2)
    .getByRole('button', { name: /^Delete: Lost, Beginner, Dec 2/ })
    .click();
  await history.expectCount(2);
  await expect(history.bin(2)).toBeFocused();
  await expect(game.spoken).toContainText('Deleted: Lost, Beginner, Dec 2, 2026');
  await page.keyboard.press('Delete');
  await history.expectCount(1);
  await expect(history.bin(1)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(history.undo).toBeFocused();
  expect(await history.stored()).toEqual({ summaries: [], logs: [], saves });

  await page.keyboard.press('Enter');
  await expect(history.row(1).getByRole('link')).toBeFocused();
  await page.keyboard.press('Control+z');
  await expect(history.row(2).getByRole('link')).toBeFocused();
  await history.undo.click();
  await history.expectCount(3);
  await expect(history.row(2).getByRole('link', { name: 'Lost' })).toBeFocused();
  await expect(history.undo).toBeHidden();
  expect(await history.stored()).toEqual({ summaries: known, logs, saves });
});

test.describe('a bin', () => {
  test.use({ hasTouch: true });

  test('deletes one game for a double click, a double tap or a held key @sweep', async ({
    history,
    page,
  }) => {
    await history.openWith(MANY);
    await pressTwice(history.bin(1), 'mouse', () => history.expectCount(599));
    await pressTwice(history.bin(3), 'finger', () => history.expectCount(598));
    for (const key of ['Enter', 'Delete']) {
      await history.bin(1).focus();
      for (let repeats = 0; repeats < 3; repeats++) {
        await page.keyboard.down(key);
        await page.waitForTimeout(60);
      }
      await page.keyboard.up(key);
    }
    expect(await storedRows(page, 'summaries')).toHaveLength(596);
  });
});

test('skips a damaged game with a warning, and keeps it @sweep', async ({ history, page }) => {
  await history.openWith({ summaries: [...summaries, { id: 'broken', endedAt: 'never' }] });
  await history.expectCount(3);
  await expect(page.getByRole('alert')).toContainText('damaged');
  expect(await storedRows(page, 'summaries')).toHaveLength(4);
});

for (const theme of ['light', 'dark', 'contrast'] as const) {
  test(`passes axe in the ${theme} theme @sweep`, async ({ history, page, game }) => {
    await game.presetSettings({ theme });
    await history.openWith(MANY, '?mode=fast&level=beginner');
    await history.bin(1).click();
    await history.import('not a backup');
    await history.statistics.getByText('As a table').first().click();
    await expect(page.getByRole('alert')).toHaveCount(2);
    await expectAccessible(page);
  });
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [320, 200],
]) {
  test(`fits ${width} × ${height}, and passes axe @sweep`, async ({ history, page }) => {
    await page.setViewportSize({ width, height });
    const longName = { ...summaries[2], name: '扫'.repeat(32) };
    await history.openWith({ summaries: [longName, ...MANY.summaries] });
    await history.row(1).getByRole('link').press('ArrowRight');
    await expect(history.bin(1)).toBeInViewport({ ratio: 0.9 });
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Statistics' }).click();
    await expect(history.statistics).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test.describe('On Safari', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('History warns that storage may be erased @sweep', async ({ game, page }) => {
    await game.open('/play/beginner');
    await winRanked(game);
    await page.getByRole('link', { name: 'History' }).click();
    await expect(page.getByText('Safari can erase')).toBeVisible();
  });
});
