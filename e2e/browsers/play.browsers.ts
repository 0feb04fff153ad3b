import { delay } from 'es-toolkit';
import { test as base } from '@playwright/test';
import { boardLink } from '../../cypress/journeys/boards';
import { JOURNEYS } from '../../cypress/journeys/journeys';
import { DIALOG, cellSelector } from '../../cypress/journeys/steps';
import { serveSite } from '../../src/cli/site-server';
import { BOARD_F } from '../../src/testing/boards';
import { CHORDED, ORDERS } from '../support/chords';
import { SITE } from '../support/test';
import { Driver } from './driver';
import { startFirefox } from './firefox';
import { Player } from './player';
import { startWebKit } from './webkit';

const test = base.extend<
  { player: Player },
  { driver: Driver; firefoxPreferences: Record<string, unknown> }
>({
  firefoxPreferences: [{}, { scope: 'worker', option: true }],
  driver: [
    async ({ firefoxPreferences }, use, { project }) => {
      const driver = await (project.name === 'webkit'
        ? startWebKit()
        : startFirefox(firefoxPreferences));
      await use(driver);
      await driver.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  // A new port is a new origin, so each test starts with nothing stored.
  player: async ({ driver }, use, info) => {
    const site = await serveSite(SITE, 0);
    await use(new Player(driver, site.url));
    if (info.errors.length) {
      await info.attach('The page', { body: await driver.run(() => document.body.innerText) });
    }
    site.close();
  },
});

for (const [name, steps] of Object.entries(JOURNEYS)) {
  test(`A player ${name}`, async ({ player }) => {
    for (const step of steps) await test.step(step.join(' '), () => player.play(step));
  });
}

for (const presses of ORDERS) {
  for (const [first, second] of ORDERS) {
    test(`pressing ${presses.join(', ')} chords when ${first} is released`, async ({ player }) => {
      const { driver } = player;
      await player.play(
        ['visit', boardLink(BOARD_F)],
        ['click', [2, 2]],
        ['click', [1, 1], 'right'],
      );
      await player.pointAt(cellSelector([2, 2]));
      for (const button of presses) await driver.down(button);
      await player.play(['seeCell', [1, 2], 'covered']);
      await driver.up(first);
      await player.play(['seeBoard', CHORDED]);
      await player.pointAt(cellSelector([5, 2]));
      await driver.up(second);
      await player.play(['seeFace', 'smile'], ['seeNo', '[data-pressed]'], ['seeBoard', CHORDED]);
    });
  }
}

const withoutCookies = test.extend({
  firefoxPreferences: [{ 'network.cookie.cookieBehavior': 2 }, { scope: 'worker' }],
});

withoutCookies('a game is won with cookies blocked', { tag: '@firefox' }, async ({ player }) => {
  await player.play(
    ['visit', boardLink(BOARD_F)],
    ['click', [3, 3]],
    ['click', [5, 2]],
    ['seeText', DIALOG, 'You won!'],
  );
  // A service worker would be asked for, and refused, a second after the start.
  await delay(1500);
  await player.play(['seeText', 'body', 'blocks storage']);
});
