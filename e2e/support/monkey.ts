import { Page, Request } from '@playwright/test';
import { delay } from 'es-toolkit';
import { Random, seededRandom } from '../../src/app/core/engine/random';

const CELLS = '[role=gridcell][data-state]';
const CONTROLS =
  'a[href], button, input, textarea, summary, [role=option], [role=combobox], .cdk-overlay-backdrop';
const KEYS = [
  ...['Enter', 'Space', 'Escape', 'Escape', 'Tab', 'Shift+Tab', 'F2', 'Control+z', 'End'],
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'f', 'h', 'o', 'p', '1', '2', '3'],
];
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 768, height: 1024 },
  { width: 1280, height: 800 },
];

interface Target {
  readonly x: number;
  readonly y: number;
  readonly name: string;
}

/** Runs in the page: whatever fits the selector and has its middle in sight. */
function targetsInSight(selector: string): Target[] {
  return Array.from(document.querySelectorAll(selector)).flatMap((element) => {
    const box = element.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    const name = (element.ariaLabel ?? element.textContent).trim().slice(0, 40);
    return element.contains(document.elementFromPoint(x, y)) ? [{ x, y, name }] : [];
  });
}

/** Runs in the page. Boards and puzzles are dealt from ids, so these then follow from the seed. */
function countIds(seed: string): void {
  if (location.protocol !== 'http:') return;
  crypto.randomUUID = () => {
    const count = Number(sessionStorage.getItem('monkey')) + 1;
    sessionStorage.setItem('monkey', String(count));
    return `${seed.padStart(8, '0')}-0000-4000-8000-${String(count).padStart(12, '0')}`;
  };
}

/** Runs in the page. Ends once nothing has come or gone for 80 ms, or soon if a replay plays on. */
function untilQuiet(): Promise<void> {
  return new Promise((done) => {
    const end = (): void => {
      observer.disconnect();
      done();
    };
    let quiet = setTimeout(end, 80);
    const observer = new MutationObserver(() => {
      clearTimeout(quiet);
      quiet = setTimeout(end, 80);
    });
    observer.observe(document, { childList: true, subtree: true });
    setTimeout(end, 500);
  });
}

/** Does what a seed tells it, to whatever is on the screen, and notes each step. */
export class Monkey {
  readonly steps: string[] = [];

  private readonly random: Random;
  private readonly loading = new Set<Request>();

  constructor(
    private readonly page: Page,
    private readonly seed: string,
    private readonly hasTouch: boolean,
  ) {
    this.random = seededRandom(seed);
  }

  async start(link: string): Promise<void> {
    await this.page.addInitScript(countIds, this.seed);
    // A listener keeps the system's file picker shut.
    this.page.on('filechooser', () => this.note('cancel the file picker'));
    this.page.on('request', (request) => this.loading.add(request));
    await this.page.goto(link);
    const cdp = await this.page.context().newCDPSession(this.page);
    // Back can then never leave the app.
    await cdp.send('Page.resetNavigationHistory');
  }

  /** Waits for the last step to take effect, so that a seed mostly takes the same path. */
  async settle(): Promise<void> {
    do {
      const responses = Array.from(this.loading, (request) => request.response());
      this.loading.clear();
      // A worker that is stopped as it loads may never get its answer.
      await Promise.race([Promise.allSettled(responses), delay(2000)]);
      await this.page.evaluate(untilQuiet);
    } while (this.loading.size);
  }

  step(): Promise<unknown> {
    const odds: [number, () => Promise<unknown>][] = [
      [20, () => this.hit(CONTROLS)],
      [9, () => this.hit(CELLS)],
      [9, () => this.key()],
      [2, () => this.scroll()],
      [3, () => this.travel('goBack')],
      [1, () => this.travel('goForward')],
      [1, () => this.travel('reload')],
      [2, () => this.resize()],
    ];
    return this.pick(odds.flatMap(([weight, act]) => Array.from({ length: weight }, () => act)))();
  }

  private async hit(selector: string): Promise<void> {
    const targets = await this.page.evaluate(targetsInSight, selector);
    if (!targets.length) return selector === CELLS ? this.hit(CONTROLS) : this.key();
    const { x, y, name } = this.pick(targets);
    const times = this.pick([1, 1, 1, 1, 2]);
    const button = selector === CELLS ? this.pick(['left', 'right', 'middle'] as const) : 'left';
    this.note(`${this.hasTouch ? 'tap' : `${button} click`} ×${times} at ${x}, ${y}: ${name}`);
    if (!this.hasTouch) return this.page.mouse.click(x, y, { button, clickCount: times });
    for (let tap = 0; tap < times; tap++) await this.page.touchscreen.tap(x, y);
  }

  private key(): Promise<void> {
    const key = this.pick(KEYS);
    this.note(`press ${key}`);
    return this.page.keyboard.press(key);
  }

  private scroll(): Promise<void> {
    const pixels = this.pick([-2000, 400]);
    this.note(`scroll by ${pixels}`);
    return this.page.mouse.wheel(0, pixels);
  }

  private travel(how: 'goBack' | 'goForward' | 'reload'): Promise<unknown> {
    this.note(how);
    return this.page[how]();
  }

  private resize(): Promise<void> {
    const size = this.pick(SIZES);
    this.note(`resize to ${size.width} × ${size.height}`);
    return this.page.setViewportSize(size);
  }

  private pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.random(choices.length)];
  }

  private note(step: string): void {
    this.steps.push(`${this.steps.length + 1}. ${new URL(this.page.url()).pathname}: ${step}`);
  }
}
