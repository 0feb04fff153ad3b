import { clamp } from 'es-toolkit/math/clamp';
import { FRAME } from './cell-size';

type Pair = [across: number, down: number];

/** The element that a board scrolls in. Cells are counted across and down the screen. */
export class Scroller {
  /** The empty room on each side of the board, in pixels. */
  slack = { x: 0, y: 0 };

  constructor(readonly element: HTMLElement) {}

  /** Centres a cell that is out of sight, or nearly so. */
  follow([across, down]: Pair, pixels: number): void {
    const { scrollLeft, scrollTop, offsetWidth, offsetHeight } = this.element;
    const shift = (line: number, scrolled: number, span: number): number => {
      const fromMiddle = FRAME + (line + 0.5) * pixels - scrolled - span / 2;
      return Math.abs(fromMiddle) > span / 2 - 2 * pixels ? fromMiddle : 0;
    };
    this.element.scrollBy(
      shift(across, scrollLeft - this.slack.x, offsetWidth),
      shift(down, scrollTop - this.slack.y, offsetHeight),
    );
  }

  /** Scrolls no further than it takes to show these cells. */
  show(cells: readonly Pair[], pixels: number): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const shift = (axis: 0 | 1, scrolled: number, span: number): number => {
      const lines = cells.map((cell) => cell[axis]);
      const start = Math.min(...lines) * pixels - scrolled;
      const end = (Math.max(...lines) + 1) * pixels + 2 * FRAME - scrolled;
      return Math.min(start, Math.max(0, end - span));
    };
    this.element.scrollBy(
      shift(0, scrollLeft - this.slack.x, clientWidth),
      shift(1, scrollTop - this.slack.y, clientHeight),
    );
  }

  /** The spot of the board in the middle of the view, as shares of its width and height. */
  middle(): Pair {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.element;
    const { x, y } = this.slack;
    return [
      (scrollLeft - x + clientWidth / 2) / (scrollWidth - 2 * x),
      (scrollTop - y + clientHeight / 2) / (scrollHeight - 2 * y),
    ];
  }

  /** The reverse of `middle`. It stops at the board's edges. */
  centre([across, down]: Pair): void {
    const scroller = this.element;
    const offset = (share: number, slack: number, length: number, span: number): number =>
      slack + clamp(share * (length - 2 * slack) - span / 2, 0, length - 2 * slack - span);
    scroller.scrollTo(
      offset(across, this.slack.x, scroller.scrollWidth, scroller.clientWidth),
      offset(down, this.slack.y, scroller.scrollHeight, scroller.clientHeight),
    );
  }

  /** The edges that hide more of the board, with spaces between. */
  hiddenEdges(): string {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.element;
    const beyond = {
      left: scrollLeft - this.slack.x,
      right: scrollWidth - clientWidth - scrollLeft - this.slack.x,
      top: scrollTop - this.slack.y,
      bottom: scrollHeight - clientHeight - scrollTop - this.slack.y,
    };
    const hidden = Object.entries(beyond).filter(([, pixels]) => pixels > FRAME);
    return hidden.map(([edge]) => edge).join(' ');
  }
}
