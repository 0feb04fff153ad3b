import compression from 'compression';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { IncomingMessage, RequestListener, ServerResponse, createServer } from 'node:http';
import { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { Readable } from 'node:stream';
import sirv from 'sirv';

/** The build names these files after their content, so they never change. */
const HASHED = /^\/[a-z]+-[\w-]{8}\.(?:js|css)$/;
const FOR_EVER = 'public, max-age=31536000, immutable';

/** The largest position is a link of 10 kB, or 30 kB if escaped. Node's limit is 16 kB. */
const MAX_HEADER_BYTES = 65_536;

/** compression's types ask for Express's request and response, but it needs only Node's. */
type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

export interface SiteServer {
  readonly url: string;
  close(): void;
}

/** Serves a built site on loopback, answering the app's own links with index.html. */
export async function serveSite(folder: string, port: number): Promise<SiteServer> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no built game in ${folder}. Run "npm run build" first.`);
  }
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, siteListener(folder));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}

function siteListener(folder: string): RequestListener {
  const compress = compression() as Middleware;
  // `dev` reads the folder on each request, so a rebuild or an upgrade needs no restart.
  const options = { dev: true, etag: true };
  const files = sirv(folder, {
    ...options,
    setHeaders: (response, path) => {
      if (HASHED.test(path)) response.setHeader('Cache-Control', FOR_EVER);
    },
  });
  // sirv's own test for a file's name takes exponential time on a path with many dots.
  const page = sirv(folder, { ...options, single: true, ignores: false });

  return (request, response) => {
    // HTTP lets a server ignore ranges. No file here needs them, and sirv throws on some.
    delete request.headers.range;
    response.on('pipe', (file: Readable) => {
      // sirv neither handles a file that fails, nor closes one whose reader has left.
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    const noFile = (): void => {
      if (wantsPage(request)) page(request, response);
      else response.writeHead(404).end();
    };
    try {
      compress(request, response, () => files(request, response, noFile));
    } catch {
      // A rebuild can take a file away while it is looked up.
      response.destroy();
    }
  };
}

/** A wrong link with a dot in it looks like a missing file, but the game should explain it. */
function wantsPage({ headers, url = '' }: IncomingMessage): boolean {
  return headers.accept?.includes('text/html') === true || !extname(url.split('?')[0]);
}
