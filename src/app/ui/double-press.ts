import { DOCUMENT, Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';
import { isInside, isTouch } from '../platform/events';

/** The double-click time that Windows and macOS come with. */
const DOUBLE_MS = 500;
/** How far the second half may land from the first, in pixels: under one cell. */
const SLOP = { mouse: 8, finger: 24 };

type Channel = 'pointerdown' | 'keydown' | 'click';
const CHANNELS: Readonly<Record<string, Channel>> = { pointerup: 'pointerdown', keyup: 'keydown' };

/** Presses that follow each other quickly at one spot, or on one key. */
interface Run {
  readonly first: Event;
  readonly lastAt: number;
  readonly isRepeated?: boolean;
}

/**
 * Tells the second half of a double click, tap or Enter from a move. It listens from the app's
 * start, because the first half may be on a page that has no board yet.
 */
@Injectable({ providedIn: 'root' })
export class DoublePress {
  private readonly document = inject(DOCUMENT);
  private readonly runs = new Map<string, Run>();

  constructor() {
    const types = ['pointerdown', 'pointerup', 'keydown', 'keyup', 'click'];
    merge(...types.map((type) => fromEvent(this.document, type, { capture: true })))
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.hear(event));
  }

  /** True when this press repeats one that was not on the board, so the board was not in sight. */
  isStray(press: Event, board: Element): boolean {
    const first = this.runs.get(press.type)?.first;
    return first !== undefined && !isInside(board, first) && this.repeats(first, press);
  }

  /** True when the pointer's latest press repeats one that was not on this control. */
  beganOutside(control: Element): boolean {
    const run = this.runs.get('pointerdown');
    return run?.isRepeated === true && !isInside(control, run.first);
  }

  private hear(event: Event): void {
    const channel = CHANNELS[event.type] ?? event.type;
    const run = this.runs.get(channel);
    const isRelease = channel !== event.type;
    const goesOn =
      run &&
      (isRelease || (event.timeStamp - run.lastAt <= DOUBLE_MS && this.repeats(run.first, event)));
    const isRepeated = !isRelease || run?.isRepeated;
    if (goesOn) this.runs.set(channel, { first: run.first, lastAt: event.timeStamp, isRepeated });
    else if (!isRelease) this.runs.set(channel, { first: event, lastAt: event.timeStamp });
  }

  private repeats(first: Event, next: Event): boolean {
    if (first instanceof KeyboardEvent && next instanceof KeyboardEvent) {
      return first.key === next.key && ['Enter', ' '].includes(next.key);
    }
    // A screen reader's click has no place: its second goes to whatever took the focus.
    if (next.type === 'click') {
      return (first as MouseEvent).detail === 0 && next.target === this.document.activeElement;
    }
    const [from, to] = [first as PointerEvent, next as PointerEvent];
    const distance = Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
    return from.button === to.button && distance <= (isTouch(to) ? SLOP.finger : SLOP.mouse);
  }
}
