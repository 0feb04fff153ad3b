import { Locator, Page, expect } from '@playwright/test';
import { boardLink, drawRow } from '../../cypress/journeys/boards';
import { DIALOG, LIVE_REGION, cellSelector } from '../../cypress/journeys/steps';
import type { Settings } from '../../src/app/settings/settings';
import { BOARD_F } from '../../src/testing/boards';

/** The game as a player meets it. Rows and columns count from 1. */
export class GamePage {
  readonly face: Locator;
  readonly minesLeft: Locator;
  readonly timer: Locator;
  readonly pressed: Locator;
  readonly dialog: Locator;
  readonly spoken: Locator;

  constructor(readonly page: Page) {
    this.face = page.getByTestId('face');
    this.minesLeft = page.getByTestId('mines-left');
    this.timer = page.getByTestId('timer');
    this.pressed = page.locator('[data-pressed]');
    this.dialog = page.locator(DIALOG);
    this.spoken = page.locator(LIVE_REGION);
  }

  async open(link: string): Promise<void> {
    await this.page.goto(link);
    await this.cell(1, 1).waitFor();
  }

  /** Board F with only row 2, column 2 open. */
  async openF1(query = ''): Promise<void> {
    await this.open(boardLink(BOARD_F, query));
    await this.cell(2, 2).click();
    await this.expectState(2, 2, '1');
  }

  /** Stores settings for the next page that opens, unless the game has stored its own by then. */
  async presetSettings(settings: Partial<Settings>): Promise<void> {
    await this.page.addInitScript(
      (stored) => {
        if (location.protocol === 'http:') localStorage['minesweeper.settings'] ??= stored;
      },
      JSON.stringify({ version: 1, ...settings }),
    );
  }

  cell(row: number, col: number): Locator {
    return this.page.locator(cellSelector([row, col]));
  }

  async centreOf(row: number, col: number): Promise<{ x: number; y: number }> {
    const box = await this.cell(row, col).boundingBox();
    if (!box) throw new Error(`Row ${row}, column ${col} is not on the page.`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Stops the clock of the next touch, so that a busy machine can't turn it into a hold. */
  async keepTouchShort(): Promise<void> {
    await this.page.evaluate(() => {
      const setInterval = window.setInterval.bind(window);
      const unlessPressing = (run: () => void, ms?: number): number =>
        window.event?.type === 'pointerdown' ? 0 : setInterval(run, ms);
      Object.assign(window, { setInterval: unlessPressing });
      const restore = (): unknown => Object.assign(window, { setInterval });
      addEventListener('touchend', restore, { capture: true, once: true });
    });
  }

  async tap(row: number, col: number): Promise<void> {
    await this.keepTouchShort();
    await this.cell(row, col).tap();
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Opens the result's figures and further actions, unless they are open already. */
  async showDetails(): Promise<void> {
    const details = this.button('Details');
    if ((await details.getAttribute('aria-expanded')) === 'false') await details.click();
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.button(menu).click();
    await this.page.locator('[mat-menu-item]', { hasText: item }).click();
    await this.page.getByRole('menu').waitFor({ state: 'detached' });
  }

  async select(label: string, option: string): Promise<void> {
    await this.page.getByRole('combobox', { name: label }).click();
    await this.page.getByRole('option', { name: option }).click();
    await this.page.getByRole('listbox').waitFor({ state: 'detached' });
  }

  /** Resolves once the input sent so far has been drawn. */
  async painted(): Promise<void> {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
  }

  /** One string a row: a digit, or `.` covered, `F` flag, `?`, `*` mine, `X` exploded, `W` wrong flag. */
  async picture(): Promise<string[]> {
    await this.painted();
    const states = await this.page.$$eval('[role=grid] [role=row]', (rows) =>
      rows.map((row) => Array.from(row.children, (cell) => cell.getAttribute('data-state') ?? '')),
    );
    return states.map(drawRow);
  }

  async expectPicture(rows: readonly string[]): Promise<void> {
    await expect.poll(() => this.picture()).toEqual(rows);
  }

  async expectState(row: number, col: number, state: string): Promise<void> {
    await expect(this.cell(row, col)).toHaveAttribute('data-state', state);
  }

  async expectFace(face: string): Promise<void> {
    await expect(this.face).toHaveAttribute('data-face', face);
  }
}
