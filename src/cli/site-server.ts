import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export interface SiteServer {
  readonly url: string;
  close(): void;
}

/** Serves a built site on loopback, answering the app's own links with index.html. */
export async function serveSite(folder: string, port: number): Promise<SiteServer> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no built game in ${folder}. Run "npm run build" first.`);
  }
  // `dev` reads the folder on each request, so a rebuild or an upgrade needs no restart.
  const files = sirv(folder, { single: true, dev: true, etag: true });
  // A wrong link with a dot in it looks like a missing file, but the game should explain it.
  const pages = sirv(folder, { single: true, dev: true, etag: true, ignores: false });
  const server = createServer((request, response) =>
    (request.headers.accept?.includes('text/html') ? pages : files)(request, response),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}
