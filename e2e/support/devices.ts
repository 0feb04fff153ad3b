import { CDPSession, Locator } from '@playwright/test';
import { Place } from '../../cypress/journeys/steps';
import type { Point } from '../../src/app/core/input/touch';
import { GamePage } from './game-page';

export const phone = (width = 360, height = 640): object => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

/** Presses a control as the device's owner would. */
export type Press = (control: Locator) => Promise<void>;

export const DEVICES: readonly { name: string; options: object; press: Press }[] = [
  { name: 'a desktop', options: {}, press: (control) => control.click() },
  { name: 'a phone', options: phone(), press: (control) => control.tap() },
];

/** Real touches, sent as the screen would send them. */
export class Fingers {
  private constructor(
    private readonly game: GamePage,
    private readonly cdp: CDPSession,
  ) {}

  static async on(game: GamePage): Promise<Fingers> {
    return new Fingers(game, await game.page.context().newCDPSession(game.page));
  }

  down(...points: Point[]): Promise<unknown> {
    return this.send('touchStart', points);
  }

  move(...points: Point[]): Promise<unknown> {
    return this.send('touchMove', points);
  }

  up(): Promise<unknown> {
    return this.send('touchEnd', []);
  }

  async stroke(from: Point, ...through: Point[]): Promise<void> {
    await this.game.keepTouchShort();
    await Promise.all([this.down(from), ...through.map((point) => this.move(point)), this.up()]);
    await this.game.painted();
  }

  async tap(...place: Place): Promise<void> {
    await this.stroke(await this.game.centreOf(...place));
  }

  /** Holds for 600 ms, and does not lift. */
  async hold(...place: Place): Promise<void> {
    await this.down(await this.game.centreOf(...place));
    await this.game.page.evaluate(() => new Promise((done) => setTimeout(done, 600)));
  }

  private send(type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[]): Promise<unknown> {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
