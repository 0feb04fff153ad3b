import { CDPSession, Page } from '@playwright/test';
import { layoutToRows } from '../src/app/core/engine/layout';
import { LEVELS } from '../src/app/core/engine/levels';
import { dailyBoard } from '../src/app/core/solver/generate/daily';
import { expectAccessible } from './support/axe';
import { GamePage } from './support/game-page';
import { clearBoard, winRanked } from './support/ranked-game';
import { expect, test } from './support/test';

const TODAYS = '/play/daily?level=beginner';

/** Sets the date alone, as after a sleep. Timers and event times run on. */
async function setClock(page: Page, instant: string): Promise<void> {
  const fix = (now: number): void => {
    window.Date = new Proxy(Date, {
      construct: (Real, parts: unknown[]) =>
        Reflect.construct(Real, parts.length ? parts : [window.name ? +window.name : now]) as Date,
    });
  };
  if (page.url() === 'about:blank')
    return void (await page.addInitScript(fix, Date.parse(instant)));
  await page.evaluate((now) => {
    window.name = String(now);
    document.dispatchEvent(new Event('visibilitychange'));
  }, Date.parse(instant));
}

const begin = (page: Page): Promise<void> => page.locator('[data-start]').click();
const finish = (game: GamePage, date: string): Promise<void> =>
  clearBoard(game, layoutToRows(LEVELS.beginner, dailyBoard(date, 'beginner').layout));

async function win(game: GamePage, date: string): Promise<void> {
  await expect(game.page).toHaveTitle(new RegExp(date));
  await begin(game.page);
  await finish(game, date);
}

const expectStreak = (page: Page, days: number): Promise<void> =>
  expect(page.getByTestId('daily-streak')).toHaveAttribute('data-value', String(days));

let cdp: CDPSession;
const setTimeZone = (timezoneId: string): Promise<unknown> =>
  cdp.send('Emulation.setTimezoneOverride', { timezoneId });

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

// Playwright's own `timezoneId` can't change within a test.
test.beforeEach(async ({ page, context }) => {
  cdp = await context.newCDPSession(page);
  await setTimeZone('America/New_York');
});

test('a game keeps its day past midnight, and an idle tab gets the new board', async ({
  game,
  page,
}) => {
  await setClock(page, '2026-12-25T23:58-05:00');
  await game.open(TODAYS);
  await expectStreak(page, 0);
  await begin(page);
  await setClock(page, '2026-12-26T00:30-05:00');
  await finish(game, '2026-12-25');
  await expectStreak(page, 1);

  await game.button('Play again').click();
  await win(game, '2026-12-26');
  await expectStreak(page, 2);
  await page.reload();
  await expect(page.locator('app-result-summary')).toContainText('Streak: 2 days.');
  await game.expectFace('cool');

  await setClock(page, '2026-12-28T08:00-05:00');
  await expect(page).toHaveTitle(/2026-12-28/);
  await game.expectFace('smile');
  await expectStreak(page, 0);
});

test('a streak lasts through daylight saving and a change of time zone @sweep', async ({
  game,
  page,
}) => {
  await setClock(page, '2027-03-13T23:30-05:00');
  await game.open(TODAYS);
  await win(game, '2027-03-13');
  // The 14th has 23 hours.
  await setClock(page, '2027-03-14T00:30-05:00');
  await win(game, '2027-03-14');
  await page.getByRole('link', { name: 'Daily: streak 2, won today' }).click();
  await expect(page.getByRole('definition')).toHaveText(['2 days', '2 days', '22 h 30 min']);

  // In Honolulu it is still the 13th, and both games ended on it.
  await setTimeZone('Pacific/Honolulu');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Saturday, March 13' })).toBeVisible();
  await expectStreak(page, 2);
});

test('the calendar leads by keys to a past day, whose result says so @sweep', async ({
  game,
  page,
}) => {
  await setClock(page, '2027-01-02T12:00-05:00');
  await page.goto('/daily?date=2027-01-03');
  await expect(page.getByRole('alert')).toContainText('“2027-01-03”');
  await expect(page.getByRole('grid').getByRole('button')).toHaveCount(2);
  await page.getByRole('button', { name: 'January 2' }).focus();
  for (const key of ['ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'December 26' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'December 26' })).toBeFocused();
  await page.getByRole('link', { name: 'Play: Beginner' }).click();
  await win(game, '2026-12-26');
  await game.button('Next: Intermediate').waitFor();

  await page.goBack();
  await expect(game.button('Saturday, December 26. Beginner won.')).toBeVisible();
  await expectStreak(page, 0);
  await game.button('Share').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Minesweeper daily 2026-12-26, Beginner\nWon in [\d.]+ s\.\nPlayed on another day\.\n.*\/play\/daily\?date=2026-12-26&level=beginner$/,
  );
  await expectAccessible(page);

  await page.getByRole('link', { name: 'History' }).click();
  await page.getByRole('link', { name: 'Daily 2026-12-26' }).click();
  await expect(page).toHaveTitle(/Daily 2026-12-26/);
});

test('a daily’s result leads to the day’s next board @sweep', async ({ game, page }) => {
  await game.open('/play/daily?level=beginner');
  await winRanked(game);
  await game.button('Next: Intermediate').click();
  await expect(page.getByRole('gridcell')).toHaveCount(256);
});
