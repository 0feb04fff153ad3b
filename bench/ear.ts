import { Browser } from '@playwright/test';
import { sum } from 'es-toolkit';
import { Listener } from '../e2e/support/listener';
import { SETTINGS_VERSION } from '../src/app/settings/settings';
import { playByEar } from '../src/testing/ear-player';
import { Figure } from './measure';
import { inNewProfile } from './pages';

const MAX_PRESSES = 500;
const MAX_WORDS = 5000;

/** The keys and words that it takes to win one no-guess Expert board by ear, on the real page. */
export function earFigures(browser: Browser, site: string): Promise<Figure[]> {
  return inNewProfile(browser, async (context) => {
    const page = await context.newPage();
    await page.addInitScript(
      (settings) => localStorage.setItem('minesweeper.settings', JSON.stringify(settings)),
      { version: SETTINGS_VERSION, speech: 'brief' },
    );
    const listener = await Listener.on(page);
    await page.goto(new URL('/play/expert?mode=no-guess&seed=ear1', site).href);
    await page.getByRole('gridcell', { name: 'covered, row 4, column 4', exact: true }).focus();
    const tally = await playByEar((key, isStep) => listener.hear(key, isStep));

    const { won, announcedWords, nameWords } = tally;
    const [presses, words] = [sum(Object.values(tally.presses)), announcedWords + nameWords];
    const byKey = Object.entries(tally.presses).map(([key, count]) => `${key} ${count}`);
    const outcome = won ? '' : ', not won';
    return [
      {
        name: 'Key presses to win no-guess Expert by ear',
        measured: `${presses} (${byKey.join(', ')})${outcome}`,
        target: `at most ${MAX_PRESSES}`,
        met: won && presses <= MAX_PRESSES,
      },
      {
        name: 'Words heard in that game, in brief speech',
        measured: `${words} (${announcedWords} announced, ${nameWords} in cells’ names)${outcome}`,
        target: `at most ${MAX_WORDS}`,
        met: won && words <= MAX_WORDS,
      },
    ];
  });
}
