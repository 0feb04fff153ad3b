import { Page } from '@playwright/test';
import { LIVE_REGION } from '../../cypress/journeys/steps';
import type { Heard } from '../../src/testing/ear-player';

declare global {
  interface Window {
    announcements: string[];
  }
}

/** A player who has only the keys, the live region and the name of what has the focus. */
export class Listener {
  private constructor(private readonly page: Page) {}

  /** Call it before the page opens. */
  static async on(page: Page): Promise<Listener> {
    await page.addInitScript((region) => {
      window.announcements = [];
      new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
          if (!(target instanceof Element && target.matches(region))) continue;
          addedNodes.forEach((node) => window.announcements.push(node.textContent ?? ''));
        }
      }).observe(document, { childList: true, subtree: true });
    }, LIVE_REGION);
    return new Listener(page);
  }

  everything(): Promise<string[]> {
    return this.page.evaluate(() => window.announcements);
  }

  focusName(): Promise<string> {
    return this.page.evaluate(() => document.activeElement?.textContent ?? '');
  }

  /** Presses a key, and gives the announcement that follows. */
  async press(key: string): Promise<string> {
    const { length } = await this.everything();
    await this.page.keyboard.press(key);
    const heard = await this.page.waitForFunction((next) => window.announcements[next], length);
    return heard.jsonValue();
  }

  /** Presses a key, and gives all that a screen reader would say. A step announces nothing. */
  async hear(key: string, isStep: boolean): Promise<Heard> {
    const before = await this.focusName();
    const announcement = isStep ? void (await this.walk(key)) : await this.press(key);
    // A jump is announced at once, and takes the focus along in the next frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const name = await this.focusName();
    return { name: name === before ? undefined : name, announcement };
  }

  async walk(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}
