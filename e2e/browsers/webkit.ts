import { expect } from '@playwright/test';
import { once } from 'node:events';
import { AddressInfo, createServer } from 'node:net';
import { Desktop } from './desktop';
import { Button, Driver } from './driver';
import { Session, openSession } from './webdriver';

const X_BUTTONS: Readonly<Record<Button, number>> = { left: 1, middle: 2, right: 3 };
const WITHOUT_GPU = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_DISABLE_DMABUF_RENDERER: '1' };

/** Starts WebKitGTK, whose engine is Safari's. */
export async function startWebKit(): Promise<Driver> {
  const desktop = new Desktop();
  try {
    await desktop.open();
    const port = await freePort();
    desktop.start('dbus-run-session', ['WebKitWebDriver', `--port=${port}`], WITHOUT_GPU);
    const session = await openSession(port, {});
    await session.send('window/maximize', {});
    return {
      ...session,
      ...mouseOf(desktop, session),
      close: () => session.close().finally(() => desktop.close()),
    };
  } catch (failure) {
    await desktop.close();
    throw failure;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKit's driver releases every button as the left one, so the screen's own pointer is used. */
function mouseOf(desktop: Desktop, session: Session): Pick<Driver, 'move' | 'down' | 'up'> {
  /** xdotool returns before the page has had the event. */
  async function useButton(action: string, button: Button): Promise<void> {
    await session.run(() => {
      const note = (event: PointerEvent): void => {
        // A second button comes as a move; a plain move has no button.
        if (event.button >= 0) sessionStorage['pressed'] = true;
      };
      sessionStorage.removeItem('pressed');
      for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
        addEventListener(type, note, true);
      }
    });
    desktop.xdotool(action, X_BUTTONS[button]);
    const arrived = (): Promise<boolean> => session.run(() => 'pressed' in sessionStorage);
    await expect.poll(arrived, { message: `${action} ${button}`, intervals: [10] }).toBe(true);
  }

  return {
    move: async ([x, y]) => {
      // The window fills the screen, and all its bars are above the page.
      const top = await session.run(() => screen.height - innerHeight);
      desktop.xdotool('mousemove', x, top + y);
    },
    down: (button) => useButton('mousedown', button),
    up: (button) => useButton('mouseup', button),
  };
}
