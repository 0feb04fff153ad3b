import { Locator, Page } from '@playwright/test';
import { en } from '../../src/app/i18n/catalogues/core/en';
import { en as raceTexts } from '../../src/app/i18n/catalogues/race/en';

/** The controls to press, in order. */
type Way = (page: Page) => Locator[];

export interface AppPage {
  readonly address: RegExp;
  /** What it shows once it is whole. */
  readonly parts: readonly string[];
  /** The page that leads to it. Without one, every page does. */
  readonly from?: string;
  readonly way: Way;
}

const CELL = '[role=gridcell][data-state]';
export const GAME_PARTS = [CELL, '[data-testid=face]', '[data-testid=mines-left]'];

const link =
  (selector: string): Way =>
  (page) => [page.locator(`a${selector}:visible`).first()];

const place =
  (path: string): Way =>
  (page) => [page.getByRole('banner').locator(`a[href^="${path}"]`)];

const menu =
  (name: string | RegExp, item: string): Way =>
  (page) => [
    page.getByRole('button', { name, exact: true }),
    page.getByRole('menuitem', { name: item }),
  ];

/** Which of these parts are not shown. Every page has its places, so those count too. */
export function missingParts(page: Page, parts: readonly string[]): Promise<string[]> {
  return page.evaluate(
    (wanted) =>
      wanted.filter(
        (part) =>
          !Array.from(document.querySelectorAll(part)).some((each) => each.checkVisibility()),
      ),
    ['header nav', ...parts],
  );
}

/** For polling: a page is mostly drawn within a frame or two. */
export const OFTEN = { intervals: [20, 50, 100], timeout: 15_000 };

/** Every page that the app links to, each after the one that leads to it. */
export const PAGES: Readonly<Record<string, AppPage>> = {
  game: { address: /\/play\/beginner$/, parts: GAME_PARTS, way: place('/play') },
  calendar: {
    address: /\/daily$/,
    parts: ['[data-date]', 'a[href^="/play/daily"]'],
    way: place('/daily'),
  },
  'race form': {
    address: /\/race$/,
    parts: ['app-race-page input'],
    from: 'calendar',
    way: link('[href="/race"]'),
  },
  daily: {
    address: /\/play\/daily\?/,
    parts: GAME_PARTS,
    from: 'calendar',
    way: link('[href^="/play/daily"][href*=beginner]'),
  },
  learn: {
    address: /\/learn$/,
    parts: ['app-hub-page a[href^="/learn/"]', 'a[href="/train/rush"]'],
    way: place('/learn'),
  },
  lesson: {
    address: /\/learn\/.+/,
    parts: [`app-lesson-page ${CELL}`],
    from: 'learn',
    way: link('[href^="/learn/"]'),
  },
  puzzles: {
    address: /\/train(\?|$)/,
    parts: [`app-puzzle-page ${CELL}`],
    from: 'learn',
    way: link('[href="/train"]'),
  },
  mistakes: {
    address: /\/train\/mistakes$/,
    parts: ['app-mistakes-page a'],
    from: 'learn',
    way: link('[href="/train/mistakes"]'),
  },
  rush: {
    address: /\/train\/rush$/,
    parts: [`app-rush-page ${CELL}`, '[data-testid=rush-score]'],
    from: 'learn',
    way: link('[href="/train/rush"]'),
  },
  analyse: {
    address: /\/analyse\b/,
    parts: [`app-analyse-page ${CELL}`, '[data-testid=analysis]'],
    from: 'learn',
    way: link('[href="/analyse"]'),
  },
  coach: {
    address: /\/coach(\?|$)/,
    parts: ['app-coach-page nav a', 'a[href^="/coach/par"]'],
    from: 'learn',
    way: link('[href="/coach"]'),
  },
  par: {
    address: /\/coach\/par\b/,
    parts: [`app-par-page ${CELL}`, '[data-testid=par]'],
    from: 'coach',
    way: link('[href^="/coach/par"]'),
  },
  history: { address: /\/history$/, parts: ['app-game-row'], way: place('/history') },
  replay: {
    address: /\/replay\/.+/,
    parts: [`app-replay-viewer ${CELL}`],
    from: 'history',
    way: link('[href^="/replay/"]'),
  },
  race: {
    address: /\/race#/,
    parts: [...GAME_PARTS, '[data-testid=rival]'],
    from: 'replay',
    way: (page) => [page.getByRole('button', { name: raceTexts.race.raceThis })],
  },
  'replay files': {
    address: /\/replay$/,
    parts: ['app-files-page button'],
    from: 'history',
    way: link('[href="/replay"]'),
  },
  exit: { address: /\/exit$/, parts: ['app-exit-page a'], way: menu(en.menu.game, en.menu.exit) },
};
