import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { IncomingMessage, OutgoingHttpHeaders, get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { SiteServer, serveSite } from './site-server';

const PAGE = '<p>The game</p>';
const SCRIPT = 'play();\n'.repeat(1000);
const folder = mkdtempSync(join(tmpdir(), 'site-'));
let site: SiteServer;

beforeAll(async () => {
  writeFileSync(join(folder, 'index.html'), PAGE);
  for (const name of ['chunk-B5g_8-Dc.js', 'ngsw-worker.js', 'worker-basic.min.js']) {
    writeFileSync(join(folder, name), SCRIPT);
  }
  site = await serveSite(folder, 0);
});
afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

async function ask(path: string, headers: OutgoingHttpHeaders = {}) {
  const [response] = (await once(get(site.url, { path, headers }), 'response')) as [
    IncomingMessage,
  ];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

describe('serveSite', () => {
  it.each(['bytes=5-2', 'bytes=-5', 'bytes=0-0', 'bytes=99999-', 'bytes=0-1,4-5', 'lines=x'])(
    'answers the range %s with the whole file',
    async (range) => {
      const { status, body } = await ask('/ngsw-worker.js', { range });
      expect([status, String(body)]).toEqual([200, SCRIPT]);
    },
  );

  it.each([
    ['gzip', gunzipSync],
    ['br', brotliDecompressSync],
  ])('compresses with %s', async (encoding, expand) => {
    const { headers, body } = await ask('/chunk-B5g_8-Dc.js', { 'accept-encoding': encoding });
    expect([headers['content-encoding'], String(expand(body))]).toEqual([encoding, SCRIPT]);
  });

  it.each([
    ['/chunk-B5g_8-Dc.js', 'public, max-age=31536000, immutable'],
    ['/chunk-MISSING0.js', 'no-cache'],
    ['/ngsw-worker.js', 'no-cache'],
    ['/worker-basic.min.js', 'no-cache'],
    ['/', 'no-cache'],
  ])('marks %s as %s', async (path, caching) => {
    expect((await ask(path, { accept: 'text/html' })).headers['cache-control']).toBe(caching);
  });

  it.each(['/play/expert?seed=a.b', '/%', '/%00', '//', '*', `/${'a'.repeat(5000)}`])(
    'answers odd path %# with the page',
    async (path) => {
      expect(String((await ask(path)).body)).toBe(PAGE);
    },
  );

  it.each(['/missing.js', '/../outside.txt', `/${'a.a'.repeat(200)}!`])(
    'finds no file at path %#',
    async (path) => {
      expect((await ask(path)).status).toBe(404);
    },
  );
});
