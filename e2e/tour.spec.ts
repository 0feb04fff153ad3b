import { DEVICES } from './support/devices';
import { PAGES } from './support/pages';
import { test } from './support/test';
import { Tourist } from './support/tourist';

const NAMES = Object.keys(PAGES);

/** A round trip through `count` stops that goes from each straight to each other, once. */
function everyPair(count: number): number[] {
  const stops = [0];
  for (let last = 1; last < count; last++) {
    stops.push(last);
    for (let other = 1; other < last; other++) stops.push(other, last);
    stops.push(0);
  }
  return stops;
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const { name: device, options, press } of DEVICES) {
  test.describe(`On ${device}`, () => {
    test.use(options);

    test('a game outlasts a visit to each place, and a daily opens from the calendar', async ({
      game,
    }) => {
      const tourist = new Tourist(game, press);
      await tourist.setOut();
      for (const name of ['history', 'game', 'daily', 'learn', 'game', 'exit']) {
        await tourist.goTo(name);
      }
      await tourist.goBack();
    });

    test('every page’s links lead to whole pages, and so does Back @sweep', async ({ game }) => {
      test.slow();
      const tourist = new Tourist(game, press);
      await tourist.setOut();
      for (const name of NAMES) {
        await tourist.goTo(name);
        for (const next of NAMES) {
          if (next === name || (PAGES[next].from ?? name) !== name) continue;
          await tourist.goTo(next);
          await tourist.goBack();
        }
      }
    });

    test('Back and Forward leap from every page to every other @sweep', async ({
      game,
      page,
      context,
    }) => {
      test.slow();
      const tourist = new Tourist(game, press);
      await tourist.setOut();
      for (const name of NAMES) await tourist.goTo(name);
      const cdp = await context.newCDPSession(page);
      const { entries } = await cdp.send('Page.getNavigationHistory');
      const trail = entries.slice(-tourist.trail.length);
      for (const stop of everyPair(NAMES.length)) {
        const name = NAMES[stop];
        await test.step(`leap to ${name}`, async () => {
          const entryId = trail[tourist.trail.indexOf(name)].id;
          await cdp.send('Page.navigateToHistoryEntry', { entryId });
          await tourist.expectWhole(name);
        });
      }
    });
  });
}
