import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  inject,
  input,
  signal,
} from '@angular/core';
import { colOf, rowOf } from '../../core/engine/grid';
import { SettingsStore } from '../../settings/settings-store';
import { FRAME } from '../cell-size';
import type { BoardScene } from '../cell-view';
import type { Scroller } from '../scroller';
import { DrawnSize, screenSize, turnPoint } from '../turn';
import { OverviewPicture } from './overview-picture';
import { Box, Scrolled, cellBox, needsOverview, partInView, placeOverview } from './overview-place';

interface Drag {
  readonly pointer: number;
  /** The overview stays here until it is let go. */
  readonly place: Box;
  /** From the pointer to the middle of the view, in shares of the board. */
  readonly grip: readonly [number, number];
}

/**
 * A small picture of a board that is much larger than its window, which shows the view and moves
 * it. It draws only what the cells show. The keys move the view without it.
 */
@Component({
  selector: 'app-overview',
  imports: [OverviewPicture],
  templateUrl: './overview.html',
  styleUrl: './overview.scss',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Overview {
  readonly scene = input.required<BoardScene>();
  readonly turned = input.required<boolean>();
  readonly cursor = input.required<number>();
  readonly scroller = input.required<Scroller>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly settings = inject(SettingsStore);
  private readonly scrolled = signal<Scrolled | undefined>(undefined);
  private readonly usesKeys = signal(false);
  private readonly drag = signal<Drag | undefined>(undefined);

  protected readonly size = computed(
    (): DrawnSize => ({ rows: this.scene().rows, cols: this.scene().cols, turned: this.turned() }),
    { equal: (a, b) => a.rows === b.rows && a.cols === b.cols && a.turned === b.turned },
  );
  protected readonly shown = computed(() => {
    const scrolled = this.scrolled();
    if (!scrolled || !this.settings.overview() || !needsOverview(this.size(), scrolled)) return;
    const place = this.drag()?.place ?? placeOverview(scrolled, this.wantedBoxes(scrolled));
    return { place, view: partInView(scrolled) };
  });
  private readonly notes = computed(() => this.scene().notes);
  private readonly highlighted = computed(() => {
    const cells: number[] = [];
    this.notes().forEach(({ highlight, start }, cell) => (highlight ?? start) && cells.push(cell));
    return cells;
  });

  constructor() {
    afterRenderEffect((onCleanup) => {
      const { element } = this.scroller();
      const ended = new AbortController();
      const options = { signal: ended.signal, passive: true };
      const observer = new ResizeObserver(() => this.measure());
      for (const box of [element, ...element.children]) observer.observe(box);
      element.addEventListener('scroll', () => this.measure(), options);
      element.addEventListener('keydown', () => this.usesKeys.set(true), options);
      element.addEventListener('pointerdown', () => this.usesKeys.set(false), options);
      onCleanup(() => {
        observer.disconnect();
        ended.abort();
      });
    });
  }

  /** A press inside the view's frame takes hold of it. One outside brings it there. */
  protected press(event: PointerEvent, place: Box, view: Box): void {
    // The board would take a finger here for a pan.
    event.stopPropagation();
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const [x, y] = this.shareAt(event, place);
    const [dx, dy] = [view.x + view.width / 2 - x, view.y + view.height / 2 - y];
    const isHeld = Math.abs(dx) <= view.width / 2 && Math.abs(dy) <= view.height / 2;
    this.usesKeys.set(false);
    this.drag.set({ pointer: event.pointerId, place, grip: isHeld ? [dx, dy] : [0, 0] });
    this.follow(event);
  }

  protected follow(event: PointerEvent): void {
    const drag = this.drag();
    if (drag?.pointer !== event.pointerId) return;
    const [x, y] = this.shareAt(event, drag.place);
    this.scroller().centre([x + drag.grip[0], y + drag.grip[1]]);
  }

  protected release({ pointerId }: PointerEvent): void {
    if (this.drag()?.pointer === pointerId) this.drag.set(undefined);
  }

  protected wheel({ deltaX, deltaY }: WheelEvent): void {
    this.scroller().element.scrollBy(deltaX, deltaY);
  }

  private shareAt({ clientX, clientY }: PointerEvent, place: Box): [number, number] {
    const { x, y } = this.host.getBoundingClientRect();
    return [(clientX - x - place.x) / place.width, (clientY - y - place.y) / place.height];
  }

  /** The cells that must stay in sight: a hint's, and the keyboard's. */
  private wantedBoxes(scrolled: Scrolled): Box[] {
    const size = this.size();
    return [...this.highlighted(), ...(this.usesKeys() ? [this.cursor()] : [])].map((cell) =>
      cellBox(
        screenSize(size),
        scrolled,
        turnPoint(size.turned, colOf(size, cell), rowOf(size, cell)),
      ),
    );
  }

  /** Runs on a scroll or a change of size, and so never for a move. */
  private measure(): void {
    const { element } = this.scroller();
    const origin = this.host.getBoundingClientRect();
    const boxOf = (measured: Element): Box => {
      const { x, y, width, height } = measured.getBoundingClientRect();
      return { x: x - origin.x, y: y - origin.y, width, height };
    };
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
    const board = boxOf(element.querySelector('[role=grid]') ?? element);
    const window = { ...boxOf(element), width: clientWidth, height: clientHeight };
    const left = Math.max(
      scrollWidth - clientWidth - scrollLeft,
      scrollHeight - clientHeight - scrollTop,
    );
    this.scrolled.set({ board, window, isAtEnd: left <= FRAME + 1 });
  }
}
