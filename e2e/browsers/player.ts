import { expect } from '@playwright/test';
import { drawRow } from '../../cypress/journeys/boards';
import { LIVE_REGION, Runner, Step, cellSelector, runStep } from '../../cypress/journeys/steps';
import { Button, Driver, Point } from './driver';
import { aimAt, readAll, takeFaults, watchForFaults } from './in-page';

const OFTEN = { intervals: [25, 50, 100] };
const ROW = '[role=grid] [role=row]';

/** Plays steps on one site, and fails if the page errs meanwhile. */
export class Player {
  constructor(
    readonly driver: Driver,
    private readonly site: string,
  ) {}

  async play(...steps: Step[]): Promise<void> {
    for (const step of steps) {
      await runStep(this.runner, step);
      expect(await this.driver.run(takeFaults), `Errors after ${step.join(' ')}`).toEqual([]);
    }
  }

  /** Moves the pointer to an element, once that has kept its place between two looks. */
  async pointAt(selector: string, name = ''): Promise<void> {
    let last: Point | null = null;
    await expect(async () => {
      const before = last;
      last = await this.driver.run(aimAt, selector, name);
      expect(last, `Something to click: ${selector} ${name}`).not.toBeNull();
      expect(last).toEqual(before);
      if (last) await this.driver.move(last);
    }).toPass({ ...OFTEN, timeout: 20_000 });
  }

  private async click(selector: string, name = '', button: Button = 'left'): Promise<void> {
    await this.pointAt(selector, name);
    await this.driver.down(button);
    await this.driver.up(button);
  }

  private async choose(item: string, name: string): Promise<void> {
    await this.click(item, name);
    await this.runner.seeNo(item);
  }

  private async load(loading: Promise<unknown>): Promise<void> {
    await loading;
    await this.driver.run(watchForFaults);
  }

  private read(selector: string, attribute = ''): Promise<string[]> {
    return this.driver.run(readAll, selector, attribute);
  }

  private see(selector: string, attribute: string, value: string): Promise<void> {
    return until(selector, () => this.read(selector, attribute)).toEqual([value]);
  }

  private count(selector: string, count: number): Promise<void> {
    return until(selector, () => this.read(selector)).toHaveLength(count);
  }

  private async picture(): Promise<string[]> {
    const rows = await this.driver.run(
      (row) =>
        Array.from(document.querySelectorAll(row), ({ children }) =>
          Array.from(children, (cell) => cell.getAttribute('data-state') ?? ''),
        ),
      ROW,
    );
    return rows.map(drawRow);
  }

  private readonly runner: Runner<Promise<unknown>> = {
    visit: (link) => this.load(this.driver.visit(this.site + link)),
    reload: () => this.load(this.driver.reload()),
    history: (direction) => this.driver.run((way) => history[way](), direction),
    click: (place, button) => this.click(cellSelector(place), '', button),
    focus: async (place) => {
      await this.count(cellSelector(place), 1);
      await this.driver.run(
        (cell) => document.querySelector<HTMLElement>(cell)?.focus(),
        cellSelector(place),
      );
    },
    press: (key) => this.driver.press(key),
    button: (name) => this.click('button, a', name),
    menu: async (menu, item) => {
      await this.click('button', menu);
      await this.choose('[mat-menu-item]', item);
    },
    fill: async (label, text) => {
      await this.click('.mat-mdc-text-field-wrapper', label);
      await this.count('input:focus', 1);
      await this.driver.run(() => (document.activeElement as HTMLInputElement).select());
      await this.driver.type(text);
    },
    select: async (label, option) => {
      await this.click('.mat-mdc-text-field-wrapper', label);
      await this.choose('mat-option', option);
    },
    seeBoard: (picture) => until('The board', () => this.picture()).toEqual(picture),
    seeSize: async (rows, cols) => {
      await this.count(ROW, rows);
      await this.count('[role=gridcell]', rows * cols);
    },
    seeCell: (place, state) => this.see(cellSelector(place), 'data-state', state),
    seeFace: (face) => this.see('[data-testid=face]', 'data-face', face),
    seeMinesLeft: (count) => this.see('[data-testid=mines-left]', 'data-value', String(count)),
    seeFocusOn: (place) => this.count(`${cellSelector(place)}:focus`, 1),
    seeText: (selector, text) =>
      until(selector, async () => (await this.read(selector))[0] ?? '').toContain(text),
    seeNo: (selector) => this.count(selector, 0),
    seeAddress: (link) =>
      until('The address', () => this.driver.run(() => location.href)).toBe(this.site + link),
    seeTitle: (title) => this.see('head > title', '', title),
    hear: (text) => this.runner.seeText(LIVE_REGION, text),
  };
}

function until(message: string, look: () => Promise<unknown>): ReturnType<typeof expect.poll> {
  return expect.poll(look, { message, ...OFTEN });
}
