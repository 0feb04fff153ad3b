import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  afterNextRender,
  afterRenderEffect,
  computed,
  inject,
  input,
  output,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { Size, colOf, rowOf } from '../core/engine/grid';
import { ViewChange } from '../core/input/touch';
import { TOUCH_SCREEN, mediaMatches } from '../platform/media';
import { FRAME, Room } from './cell-size';
import { CellZoom, ScrollZoom } from './cell-zoom';
import { Scroller } from './scroller';
import { screenSize, turnPoint } from './turn';

/** On a touch screen, how far a board that scrolls can be pulled clear of the screen's edges. */
const THUMB_ROOM = 72;
/** A pinned board stands this far above the middle, which leaves room for words below it. */
const LIFT = 48;

/** Lays the board out in its room, scrolls one that is too large, and shades the edges that hide more. */
@Component({
  selector: 'app-viewport',
  template: `
    <div #room class="room"></div>
    <div #left class="left"></div>
    <div #scroller class="scroller" [class.view-only]="viewOnly()">
      <div #sheet class="sheet"><ng-content /></div>
    </div>
    @for (edge of hiddenEdges().split(' '); track edge) {
      <div class="edge" [attr.data-hidden-edge]="edge || null"></div>
    }
  `,
  styleUrl: './viewport.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Viewport {
  readonly size = input.required<Size>();
  readonly cellSize = input.required<number | 'auto'>();
  readonly viewOnly = input.required<boolean>();
  readonly turned = input.required<boolean>();
  readonly wholeWidth = input.required<boolean>();
  /** Where to begin, instead of the top left corner at the usual size. */
  readonly scrollZoom = input<ScrollZoom>();
  readonly scrolled = output<ScrollZoom>();

  private readonly roomProbe = viewChild.required<ElementRef<HTMLElement>>('room');
  private readonly leftProbe = viewChild.required<ElementRef<HTMLElement>>('left');
  private readonly heightLeft = signal(0);
  private readonly scrollerRef = viewChild.required<ElementRef<HTMLElement>>('scroller');
  readonly scroller = computed(() => new Scroller(this.scrollerRef().nativeElement));
  private readonly sheet = viewChild.required<ElementRef<HTMLElement>>('sheet');
  private readonly touch = mediaMatches(TOUCH_SCREEN);
  private readonly room = signal<Room | undefined>(undefined, {
    equal: (a, b) => a?.width === b?.width && a?.height === b?.height,
  });
  private readonly onScreen = computed(() => screenSize({ ...this.size(), turned: this.turned() }));
  private readonly cells = new CellZoom({
    onScreen: this.onScreen,
    size: this.size,
    room: this.room,
    heightLeft: this.heightLeft,
    cellSize: this.cellSize,
    viewOnly: this.viewOnly,
    wholeWidth: this.wholeWidth,
    scrollZoom: this.scrollZoom,
  });
  private readonly isMeasured = computed(() => this.room() !== undefined);
  private laidOut?: { readonly turned: boolean; readonly wholeWidth: boolean };

  readonly isTooWide = this.cells.isTooWide;
  readonly hiddenEdges = signal('');

  constructor() {
    const destroyRef = inject(DestroyRef);
    afterNextRender(() => {
      const scroller = this.scroller().element;
      const observer = new ResizeObserver(() => this.measure());
      for (const { nativeElement } of [this.roomProbe(), this.scrollerRef(), this.sheet()]) {
        observer.observe(nativeElement);
      }
      scroller.addEventListener('scroll', () => this.report(), { passive: true });
      destroyRef.onDestroy(() => observer.disconnect());
      this.measure();
    });
    afterRenderEffect(() => this.layOut());
    afterRenderEffect(() => {
      this.size();
      const scrollZoom = this.scrollZoom();
      if (!this.isMeasured()) return;
      untracked(() => {
        this.layOut();
        const [x, y] = scrollZoom
          ? turnPoint(this.turned(), scrollZoom.x, scrollZoom.y)
          : [this.scroller().slack.x, this.scroller().slack.y];
        this.scroller().element.scrollTo(x, y);
      });
    });
  }

  /** Follows a pan or a pinch, keeping the same spot of the board under the fingers. */
  change({ x, y, dx, dy, scale }: ViewChange): void {
    const scroller = this.scroller().element;
    const board = this.sheet().nativeElement.firstElementChild ?? scroller;
    const before = board.getBoundingClientRect();
    this.cells.pinch(scale);
    this.layOut();
    const after = board.getBoundingClientRect();
    const top =
      scroller.scrollTop + after.top + ((y - dy - before.top) * after.height) / before.height - y;
    scroller.scrollBy(after.left + ((x - dx - before.left) * after.width) / before.width - x, 0);
    scroller.scrollTop = top;
    this.report();
    // What the board can't take goes to the page, which scrolls on the smallest screens.
    if (scale === 1 && Math.abs(top - scroller.scrollTop) >= 1)
      scrollBy(0, top - scroller.scrollTop);
  }

  follow(cell: number): void {
    if (this.hiddenEdges()) this.scroller().follow(this.onScreenAt(cell), this.cells.drawn().cell);
  }

  show(cells: readonly number[]): void {
    this.scroller().show(
      cells.map((cell) => this.onScreenAt(cell)),
      this.cells.drawn().cell,
    );
  }

  private report(): void {
    const { scrollLeft, scrollTop } = this.scroller().element;
    const [x, y] = turnPoint(this.turned(), scrollLeft, scrollTop);
    this.hiddenEdges.set(this.scroller().hiddenEdges());
    if (this.isMeasured()) this.scrolled.emit({ x, y, zoom: this.cells.zoom() });
  }

  /** How many cells across and down the screen a cell is. */
  private onScreenAt(cell: number): [number, number] {
    return turnPoint(this.turned(), colOf(this.size(), cell), rowOf(this.size(), cell));
  }

  private measure(): void {
    const { offsetWidth, offsetHeight, clientHeight } = this.roomProbe().nativeElement;
    this.heightLeft.set(this.leftProbe().nativeElement.offsetHeight);
    this.room.set({ width: offsetWidth, height: offsetHeight, spare: offsetHeight - clientHeight });
    this.hiddenEdges.set(this.scroller().hiddenEdges());
  }

  /** Writes styles directly, because a pinch must measure the result at once. */
  private layOut(): void {
    const room = this.room();
    if (!room) return;
    const { cell, tile } = this.cells.drawn();
    const slackFor = (cells: number, space: number): number =>
      this.touch() && cells * cell + 2 * FRAME > space ? THUMB_ROOM : 0;
    const before = this.scroller().slack;
    const { rows, cols } = this.onScreen();
    const [was, turned, wholeWidth] = [this.laidOut, this.turned(), this.wholeWidth()];
    const isRedrawn = was && (was.turned !== turned || was.wholeWidth !== wholeWidth);
    const middle = isRedrawn && turnPoint(was.turned !== turned, ...this.scroller().middle());
    this.laidOut = { turned, wholeWidth };
    const [x, y] = [slackFor(cols, room.width), slackFor(rows, room.height)];
    this.scroller().slack = { x, y };
    const [sheet, scroller] = [this.sheet().nativeElement, this.scroller().element];
    sheet.classList.toggle('turned', turned);
    sheet.style.setProperty('--cell', `${cell}px`);
    sheet.dataset['tile'] = String(tile ?? '');
    const spare = (height: number): number => Math.max(0, height - rows * cell - 2 * FRAME);
    const centred = Math.max(0, Math.floor(spare(room.height) / 2) - LIFT);
    const above = Math.min(centred, spare(this.heightLeft() || room.height));
    sheet.style.setProperty('--above', `${above}px`);
    sheet.style.padding = `${y}px ${x}px`;
    scroller.style.maxWidth = `${room.width}px`;
    scroller.style.maxHeight = `${room.height}px`;
    if (middle) {
      this.scroller().centre(middle);
      untracked(() => this.report());
    } else if (x !== before.x || y !== before.y) scroller.scrollBy(x - before.x, y - before.y);
  }
}
