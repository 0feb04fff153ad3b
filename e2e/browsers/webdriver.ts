import { expect } from '@playwright/test';
import { Driver } from './driver';

export type Session = Omit<Driver, 'move' | 'down' | 'up'> & {
  send(path: string, body: object): Promise<unknown>;
};

/** WebDriver's characters for the keys that type none. */
const KEYS: Readonly<Record<string, string>> = {
  Enter: '\uE006',
  Escape: '\uE00C',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  F2: '\uE032',
};

async function call<Value>(method: string, url: string, body?: object): Promise<Value> {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`${method} ${url}: ${JSON.stringify(value)}`);
  return value;
}

/** Waits for the WebDriver server that is starting on a port, and has it open its browser. */
export async function openSession(port: number, alwaysMatch: object): Promise<Session> {
  const server = `http://127.0.0.1:${port}`;
  await expect(() => call('GET', `${server}/status`)).toPass({ timeout: 60_000 });
  const { sessionId } = await call<{ sessionId: string }>('POST', `${server}/session`, {
    capabilities: { alwaysMatch },
  });
  const session = `${server}/session/${sessionId}`;
  const send = <Value>(path: string, body: object): Promise<Value> =>
    call('POST', `${session}/${path}`, body);
  const type = (text: string): Promise<unknown> => {
    const actions = [...text].flatMap((value) => [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ]);
    return send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  };
  return {
    send,
    type,
    visit: (url) => send('url', { url }),
    reload: () => send('refresh', {}),
    run: (code, ...args) =>
      send('execute/sync', { script: `return (${String(code)})(...arguments)`, args }),
    press: (key) => type(KEYS[key] ?? key),
    close: () => call('DELETE', session),
  };
}
