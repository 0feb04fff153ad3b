const QUIET_MS = 500;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const ERASE_LINE = '\r\x1b[K';

type Terminal = Pick<NodeJS.WriteStream, 'isTTY'> & { write(text: string): unknown };

/** A bar that appears once a run has lasted a moment, and only on a terminal. */
export class ProgressBar {
  private readonly start: number;
  private nextDraw: number;
  private isShown = false;

  constructor(
    private readonly total: number,
    private readonly unit: string,
    private readonly stream: Terminal = process.stderr,
    private readonly now = (): number => performance.now(),
  ) {
    this.start = now();
    this.nextDraw = this.start + QUIET_MS;
  }

  /** `done` may have a fraction, for the item in hand. */
  update(done: number): void {
    const now = this.now();
    if (!this.stream.isTTY || now < this.nextDraw || done === 0) return;
    const share = done / this.total;
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
    const seconds = Math.ceil(((now - this.start) * (1 - share)) / share / 1000);
    const count = `${Math.floor(done)}/${this.total} ${this.unit}`;
    this.stream.write(`${ERASE_LINE}[${bar}] ${count}, ${seconds} s left`);
    this.isShown = true;
    this.nextDraw = now + REDRAW_MS;
  }

  /** Call this before printing anything else. The next update brings the bar back. */
  erase(): void {
    if (this.isShown) this.stream.write(ERASE_LINE);
    this.isShown = false;
  }
}
