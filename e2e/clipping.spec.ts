import { Locator, Page } from '@playwright/test';
import { boardLink } from '../cypress/journeys/boards';
import { BOARD_F, gameOf, open } from '../src/testing/boards';
import { challengeOf, dataOf } from '../src/testing/challenges';
import { clippingFaults } from './support/clipping';
import { GamePage } from './support/game-page';
import { PAGES, missingParts } from './support/pages';
import { loseRanked, winRanked } from './support/ranked-game';
import { expect, test } from './support/test';

const SCREENS = [
  { width: 360, height: 640, touch: true },
  { width: 640, height: 360, touch: true },
  { width: 820, height: 1180, touch: true },
  { width: 1024, height: 640, touch: false },
  { width: 1366, height: 768, touch: false },
];

const RACE = `/race#${dataOf(challengeOf(gameOf(BOARD_F, open(2, 2), open(4, 1))))}`;
const ADDRESSES: Readonly<Record<string, string>> = {
  calendar: '/daily',
  'race form': '/race',
  race: RACE,
  learn: '/learn',
  lesson: '/learn/guess',
  puzzles: '/train?seed=clipping',
  mistakes: '/train/mistakes',
  rush: '/train/rush',
  analyse: '/analyse',
  coach: '/coach',
  par: '/coach/par?level=expert',
  'replay files': '/replay',
  exit: '/exit',
  history: '/history',
};

/** Tries what is on the page at every size, and leaves it at the last. */
type Look = (what: string) => Promise<void>;

async function lookerAt(game: GamePage): Promise<Look> {
  const { page } = game;
  const cdp = await page.context().newCDPSession(page);
  return async (what) => {
    for (const { width, height, touch } of SCREENS) {
      await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: touch });
      await page.setViewportSize({ width, height });
      await game.painted();
      await expect
        .configure({ soft: true })
        .poll(() => clippingFaults(page), {
          message: `${what} at ${width} × ${height}`,
          intervals: [80, 150],
          timeout: 3000,
        })
        .toEqual([]);
    }
  };
}

// By position, so that the same steps serve each language.
const menu = (page: Page, at: number): Locator => page.locator('app-menu-bar button').nth(at);
const tool = (page: Page, at: number): Locator => page.locator('app-toolbar .tool').nth(at);

async function lookAtOverlay(page: Page, look: Look, what: string, ...way: Locator[]) {
  for (const control of way) await control.click();
  await page.locator(way.length > 1 ? 'mat-dialog-container' : '.cdk-overlay-pane').waitFor();
  await look(what);
  await page.keyboard.press('Escape');
  await expect(page.locator('.cdk-overlay-pane')).toHaveCount(0);
}

async function menusAndDialogs(game: GamePage, look: Look) {
  const { page } = game;
  const item = (at: number) => page.locator('[mat-menu-item]').nth(at);
  await game.open('/play/expert');
  await look('a new game');
  await lookAtOverlay(page, look, 'the modes', tool(page, 0));
  await lookAtOverlay(page, look, 'Settings', tool(page, -1));
  await lookAtOverlay(page, look, 'Custom', menu(page, 0), item(4));
  await lookAtOverlay(page, look, 'the leaderboard', menu(page, 0), item(5));
  await lookAtOverlay(page, look, 'How to play', menu(page, 1), item(0));
  await lookAtOverlay(page, look, 'Keys', menu(page, 1), item(2));
  await lookAtOverlay(page, look, 'About', menu(page, 1), item(-1));
  await game.open(boardLink(BOARD_F));
  await game.cell(3, 3).click();
  for (const shown of ['app-hint-card p', 'app-hint-card p', 'app-proof .claim']) {
    await page.keyboard.press('h');
    await page.locator(shown).waitFor();
  }
  await look('a proof');
  await page.keyboard.press('p');
  await look('a pause');
}

async function resultsAndPages(game: GamePage, look: Look) {
  const { page } = game;
  await game.open('/play/intermediate');
  await winRanked(game);
  await game.dialog.locator('input').waitFor();
  await look('a ranked win');
  await game.dialog.locator('.details').click();
  await look('a ranked win’s details');
  await game.open('/play/expert');
  await loseRanked(game);
  await page.getByTestId('verdict').waitFor();
  await look('a loss');
  await page.keyboard.press('Escape');
  await look('a loss without its card');
  await page.locator('a[href^="/replay/"]').click();
  await page.locator('app-review-lead .link').click();
  await look('a review');
  for (const [name, address] of Object.entries(ADDRESSES)) {
    await page.goto(address);
    const parts = name === 'mistakes' ? ['app-mistakes-page :is(a, button)'] : PAGES[name].parts;
    await expect.poll(() => missingParts(page, parts)).toEqual([]);
    await look(name);
  }
}

test.use({ reducedMotion: 'reduce' });

for (const skin of ['modern', 'classic'] as const) {
  for (const language of ['en', 'zh-Hans'] as const) {
    for (const walk of [menusAndDialogs, resultsAndPages]) {
      test(`nothing is cut off in ${walk.name}, ${skin}, ${language} @sweep`, async ({ game }) => {
        test.slow();
        await game.presetSettings({ skin, language });
        await walk(game, await lookerAt(game));
      });
    }
  }
}
