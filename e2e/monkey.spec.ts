import { DEVICES } from './support/devices';
import { Monkey } from './support/monkey';
import { GAME_PARTS } from './support/pages';
import { expect, test } from './support/test';

const SEEDS = process.env['MONKEY_SEEDS']?.split(',') ?? ['1', '2'];
const STEPS = 120;

/** Runs in the page. The bars are up, and under them a whole game, or else something to read. */
function isDrawn(gameParts: string[]): boolean {
  const shows = (part: string) => document.querySelector(part)?.checkVisibility() ?? false;
  if (!shows('header nav')) return false;
  if (location.pathname.startsWith('/play/')) return gameParts.every(shows);
  return Boolean(document.querySelector('main')?.innerText.trim());
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const { name, options } of DEVICES) {
  test.describe(`On ${name}`, () => {
    test.use(options);

    for (const seed of SEEDS) {
      test(`monkey ${seed} meets no error and no blank page @sweep`, async ({
        game,
        page,
        hasTouch,
        vigil,
      }) => {
        test.slow();
        const monkey = new Monkey(page, seed, hasTouch);
        const expectSound = async () => {
          await game.painted();
          await page.waitForFunction(isDrawn, GAME_PARTS);
          expect(vigil).toEqual([]);
        };
        try {
          await monkey.start('/');
          await expectSound();
          for (let count = 0; count < STEPS; count++) {
            await monkey.step();
            await expectSound();
          }
        } catch (fault) {
          console.log([`MONKEY_SEEDS=${seed} on ${name}:`, ...monkey.steps].join('\n'));
          throw fault;
        }
      });
    }
  });
}
