import { expect, test } from '@playwright/test';
import { boardLink } from '../../cypress/journeys/boards';
import { en } from '../../src/app/i18n/catalogues/core/en';
import { BOARD_F } from '../../src/testing/boards';
import { Press } from './devices';
import { GamePage } from './game-page';
import { OFTEN, PAGES, missingParts } from './pages';

/** Goes from page to page in one tab, and checks each page that it comes to. */
export class Tourist {
  /** The pages in the browser's history, up to the one that is shown. */
  readonly trail: string[] = [];

  /** The board of each game under way, by its page. */
  private readonly boards = new Map<string, string[]>();

  constructor(
    private readonly game: GamePage,
    private readonly press: Press,
  ) {}

  get here(): string {
    return this.trail[this.trail.length - 1];
  }

  /** Wins a game, for the history to list, and then leaves another under way. */
  async setOut(): Promise<void> {
    const { game } = this;
    await game.open(boardLink(BOARD_F));
    await this.press(game.cell(3, 3));
    await this.press(game.cell(5, 2));
    await this.press(game.button('Details'));
    await game.dialog.locator('a[href^="/replay/"]').waitFor();
    await game.open('/play/beginner');
    this.trail.push('game');
    await this.expectWhole('game');
  }

  /** By the app's own links, through the page that leads there if this one doesn't. */
  async goTo(name: string): Promise<void> {
    if (name === this.here) return;
    const { from, way } = PAGES[name];
    if (from) await this.goTo(from);
    await test.step(`${this.here} to ${name}`, async () => {
      const { page } = this.game;
      // Play leads back to a race that is under way, and then the menu is the way to the game.
      const toRace = page.getByRole('banner').locator('a[href^="/race"]');
      const byMenu = [this.game.button(en.menu.game), page.getByRole('menuitemradio').first()];
      const controls = name === 'game' && (await toRace.count()) ? byMenu : way(page);
      for (const control of controls) await this.press(control);
      await this.expectWhole(name);
    });
    this.trail.push(name);
  }

  async goBack(): Promise<void> {
    await test.step(`${this.trail.pop()}, Back to ${this.here}`, async () => {
      await this.game.page.goBack();
      await this.expectWhole(this.here);
    });
  }

  async expectWhole(name: string): Promise<void> {
    const { page } = this.game;
    const { address, parts } = PAGES[name];
    await expect(async () => {
      expect(page.url()).toMatch(address);
      expect(await missingParts(page, parts)).toEqual([]);
    }).toPass(OFTEN);
    if (parts.includes('[data-testid=face]')) await this.expectGameKept(name);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }

  /** Begins the page's game on the first visit, and finds it unchanged on every other. */
  private async expectGameKept(name: string): Promise<void> {
    const { game } = this;
    const board = this.boards.get(name);
    if (!board) return void this.boards.set(name, await this.begin());
    const resume = game.button(en.pause.resume);
    await expect(async () => {
      if (await resume.isVisible()) await this.press(resume);
      expect(await game.picture()).toEqual(board);
    }).toPass(OFTEN);
    await game.expectFace('smile');
  }

  private async begin(): Promise<string[]> {
    const { game } = this;
    const start = game.page.locator('[data-start]');
    await this.press((await start.count()) ? start : game.cell(2, 2));
    await expect.poll(async () => (await game.picture()).join(''), OFTEN).toMatch(/\d/);
    await game.page.locator('[data-state=covered]').first().press('f');
    await expect(game.page.locator('[data-state=flag]')).toHaveCount(1);
    return game.picture();
  }
}
