import { Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveSite } from '../src/cli/site-server';
import { avfFile } from '../src/testing/replay-files';
import { GamePage } from './support/game-page';
import { LessonPage } from './support/lesson-page';
import { ReplayPage, namedFile } from './support/replay-page';
import { SITE, expect, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

interface Manifest {
  hashTable: Record<string, string>;
}

const manifestOf = (site: string) =>
  JSON.parse(readFileSync(join(site, 'ngsw.json'), 'utf8')) as Manifest;

async function waitUntilCached(page: Page) {
  const files = Object.keys(manifestOf(SITE).hashTable);
  const isCached = () =>
    page.evaluate(async (urls) => {
      const hits = await Promise.all(urls.map((url) => caches.match(url, { ignoreVary: true })));
      const latest = await caches.match('/latest', { ignoreVary: true });
      return Boolean(navigator.serviceWorker.controller && latest) && hits.every(Boolean);
    }, files);
  await expect.poll(isCached, { timeout: 45_000 }).toBe(true);
}

test('every route starts cold in every language with the server stopped @sweep', async ({
  game,
  page,
  context,
}) => {
  const site = await serveSite(SITE, 0);
  await game.open(`${site.url}/play/beginner`);
  await waitUntilCached(page);
  site.close();
  const cold = new GamePage(await context.newPage());
  await page.close();
  const cdp = await context.newCDPSession(cold.page);
  await cdp.send('Network.clearBrowserCache');
  await cdp.send('ServiceWorker.enable');
  await cdp.send('ServiceWorker.stopAllWorkers');

  for (const [lang, menu] of [
    ['en', 'Game'],
    ['zh-Hans', '游戏'],
    ['zh-Hant', '遊戲'],
  ]) {
    for (const route of ['/', '/play/daily', '/daily', '/race', '/history', '/replay', '/exit']) {
      await cold.page.goto(`${site.url}${route}?lang=${lang}`);
      await expect(cold.button(menu)).toBeVisible();
      await expect(cold.page.locator('main')).not.toHaveText('');
    }
  }
  await cold.open(`${site.url}/play/expert?mode=no-guess&seed=v1.2`);
  await cold.cell(8, 8).click();
  await cold.expectState(8, 8, '0');
  await cold.button('Hint').click();
  await expect(cold.spoken).toContainText('safe move');

  await cold.button('Settings').click();
  await cold.select('Skin', 'Classic');
  await expect(cold.page.locator('html')).toHaveAttribute('data-theme', 'classic');

  // GB18030 and Windows-1252, which only the file worker's detector can tell apart.
  for (const [player, hex] of [
    ['Wu（Su）', '5775a3a85375a3a9'],
    ['Müller', '4dfc6c6c6572'],
  ]) {
    await cold.page.goto(`${site.url}/replay`);
    const file = namedFile('game.avf', avfFile({ name: [...Buffer.from(hex, 'hex')] }));
    await new ReplayPage(cold.page).pick(file);
    await expect(cold.page.locator('main')).toContainText(player);
  }
});

test('a loss leads to its proof, lesson and drill with the server stopped @sweep', async ({
  game,
  page,
}) => {
  const site = await serveSite(SITE, 0);
  await game.open(`${site.url}/play/beginner?seed=a&mode=opening`);
  await waitUntilCached(page);
  site.close();
  await page.reload();
  await game.cell(5, 5).click();
  await game.cell(1, 5).click();
  await game.button('Show why').click();
  await expect(page.getByTestId('proof')).toContainText('Row 1, column 5 is a mine.');
  await game.button('Done').click();
  await page.getByRole('link', { name: 'Learn this' }).click();
  const lesson = new LessonPage(game);
  await lesson.finish();
  await lesson.drill.click();
  for (const route of ['/train?theme=one-clue', '/train/mistakes', '/train/rush']) {
    await game.open(site.url + route);
    await expect(page.locator('main')).toContainText('Open a cell that is certainly safe.');
  }
  await game.open(`${site.url}/analyse?rows=2&cols=3&mines=1&view=1.....&lang=zh-Hant`);
  await game.cell(1, 3).click();
  await expect(page.getByTestId('proof')).toContainText('安全');
});

test('a new version is offered only when no game is running @sweep', async ({
  game,
  page,
  context,
}, info) => {
  const folder = info.outputPath('site');
  cpSync(SITE, folder, { recursive: true });
  const site = await serveSite(folder, 0);
  await game.open(`${site.url}/play/expert`);
  await waitUntilCached(page);
  // The service worker tells only the pages that it has served.
  await page.reload();
  await game.cell(8, 8).click();
  const before = await game.picture();

  const index = join(folder, 'index.html');
  appendFileSync(index, '<meta name="version" content="next">');
  const manifest = manifestOf(folder);
  manifest.hashTable['/index.html'] = createHash('sha1').update(readFileSync(index)).digest('hex');
  writeFileSync(join(folder, 'ngsw.json'), JSON.stringify(manifest));
  await page.evaluate(
    () =>
      new Promise<void>((ready) => {
        navigator.serviceWorker.addEventListener(
          'message',
          ({ data }: MessageEvent<{ type: string }>) => {
            if (data.type === 'VERSION_READY') ready();
          },
        );
        navigator.serviceWorker.controller!.postMessage({ action: 'CHECK_FOR_UPDATES', nonce: 1 });
      }),
  );
  await game.painted();
  await expect(game.button('Update now')).toHaveCount(0);
  const board = page.locator('app-game-board');
  const place = await board.boundingBox();
  await game.button('Pause').click();
  await game.button('Update now').waitFor();
  expect(await board.boundingBox()).toEqual(place);
  await game.button('Update now').click();
  await expect(page.locator('meta[name=version]')).toHaveCount(1);
  await game.button('Resume').click();
  await game.expectPicture(before);
  await context.close();
  site.close();
});

test('the browser finds the app’s manifest and icons in order', async ({ game, page, context }) => {
  await game.open('/');
  const cdp = await context.newCDPSession(page);
  const { errors, data } = await cdp.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data!) as { icons: { src: string; type: string }[] };
  expect(icons).not.toEqual([]);
  for (const { src, type } of icons) {
    expect((await page.request.get(src)).headers()['content-type']).toBe(type);
  }
});
