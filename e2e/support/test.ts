import { test as base, expect } from '@playwright/test';
import { SiteServer, serveSite } from '../../src/cli/site-server';
import { GamePage } from './game-page';

export const SITE = 'dist/minesweeper/browser';

/** Serves the production build, and fails any test in which the page errs or leaves its origin. */
export const test = base.extend<{ game: GamePage; vigil: readonly string[] }, { site: SiteServer }>(
  {
    site: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
      async ({}, use) => {
        const site = await serveSite(SITE, 0);
        await use(site);
        site.close();
      },
      { scope: 'worker' },
    ],
    baseURL: ({ site }, use) => use(site.url),
    game: ({ page }, use) => use(new GamePage(page)),
    vigil: [
      async ({ context }, use) => {
        const faults: string[] = [];
        context.on('weberror', (fault) => faults.push(fault.error().message));
        context.on('console', (message) => {
          if (message.type() === 'error') faults.push(message.text());
        });
        context.on('request', (request) => {
          const isOurs = /^(data:|(blob:)?http:\/\/127\.0\.0\.1:)/.test(request.url());
          if (!isOurs) faults.push(`Left the origin: ${request.url()}`);
        });
        await use(faults);
        expect(faults).toEqual([]);
      },
      { auto: true },
    ],
  },
);

export { expect };
