import { DEVICES } from './support/devices';
import { Monkey } from './support/monkey';
import { GAME_PARTS, OFTEN, missingParts } from './support/pages';
import { expect, test } from './support/test';

const SEEDS = process.env['MONKEY_SEEDS']?.split(',') ?? ['1'];
const STEPS = 120;

/** A game's page shows the whole game, and any other at least something to read or press. */
function partsOf(url: string) {
  return url.includes('/play/') ? GAME_PARTS : ['main :is(h2, p, a, button, [role=gridcell])'];
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const { name, options } of DEVICES) {
  test.describe(`On ${name}`, () => {
    test.use(options);

    for (const seed of SEEDS) {
      test(`monkey ${seed} meets no error and no blank page @sweep`, async ({
        page,
        hasTouch,
        vigil,
      }) => {
        test.slow();
        const monkey = new Monkey(page, seed, hasTouch);
        const expectSound = async () => {
          await monkey.settle();
          await expect.poll(() => missingParts(page, partsOf(page.url())), OFTEN).toEqual([]);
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
