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
  linkedSignal,
  output,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { Size, colOf, rowOf } from '../core/engine/grid';
import { ViewChange } from '../core/input/touch';
import { TOUCH_SCREEN, mediaMatches } from '../platform/media';
import { Theme } from '../settings/theme';
import {
  COMFORTABLE,
  DrawnCell,
  FRAME,
  Room,
  fittedCellSize,
  pixelArtCell,
  zoomedCellSize,
} from './cell-size';

/** On a touch screen, how far a board that scrolls can be pulled clear of the screen's edges. */
const THUMB_ROOM = 72;

/** How far a board is scrolled, in pixels, and its cells' size as a share of the usual. */
export interface Sight {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

/** Sizes the cells, scrolls a board that is too large, and shades the edges that hide more. */
@Component({
  selector: 'app-viewport',
  template: `
    <div #room class="room"></div>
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
  /** Where to begin, instead of the top left corner at the usual size. */
  readonly sight = input<Sight>();
  readonly sighted = output<Sight>();

  private readonly roomProbe = viewChild.required<ElementRef<HTMLElement>>('room');
  private readonly scroller = viewChild.required<ElementRef<HTMLElement>>('scroller');
  private readonly sheet = viewChild.required<ElementRef<HTMLElement>>('sheet');
  private readonly touch = mediaMatches(TOUCH_SCREEN);
  /** Probably zoomed in, which shrinking the cells to fit would undo. */
  private readonly cramped = mediaMatches('(width < 600px), (height < 520px)');
  private readonly room = signal<Room | undefined>(undefined, {
    equal: (a, b) => a?.width === b?.width && a?.height === b?.height,
  });
  private readonly preferred = computed(() => {
    const [chosen, room] = [this.cellSize(), this.room()];
    if (chosen !== 'auto') return chosen;
    if (!room) return 0;
    if (this.viewOnly()) return fittedCellSize(this.size(), room, 'viewing');
    const fitted = fittedCellSize(this.size(), room, this.touch() ? 'touch' : 'mouse');
    return this.cramped() ? Math.max(COMFORTABLE, fitted) : fitted;
  });
  /** A pinch changes it until the board or the preference does. */
  private readonly pixels = linkedSignal({
    source: () => ({ size: this.size(), preferred: this.preferred(), sight: this.sight() }),
    computation: ({ preferred, sight }) =>
      sight && sight.zoom !== 1 ? zoomedCellSize(preferred, sight.zoom) : preferred,
  });
  private readonly theme = inject(Theme);
  private readonly drawn = computed((): DrawnCell => {
    // Zooming the page changes the room along with `devicePixelRatio`.
    this.room();
    const cell = Math.round(this.pixels());
    return this.theme.isClassic() ? pixelArtCell(cell, devicePixelRatio) : { cell };
  });
  private readonly isMeasured = computed(() => this.room() !== undefined);
  private slack = { x: 0, y: 0 };

  protected readonly hiddenEdges = signal('');

  constructor() {
    const destroyRef = inject(DestroyRef);
    afterNextRender(() => {
      const scroller = this.scroller().nativeElement;
      const observer = new ResizeObserver(() => this.measure());
      for (const { nativeElement } of [this.roomProbe(), this.scroller(), this.sheet()]) {
        observer.observe(nativeElement);
      }
      scroller.addEventListener('scroll', () => this.report(), { passive: true });
      destroyRef.onDestroy(() => observer.disconnect());
      this.measure();
    });
    afterRenderEffect(() => this.layOut());
    afterRenderEffect(() => {
      this.size();
      const sight = this.sight();
      if (!this.isMeasured()) return;
      untracked(() => {
        this.layOut();
        const { x, y } = sight ?? this.slack;
        this.scroller().nativeElement.scrollTo(x, y);
      });
    });
  }

  /** Follows a pan or a pinch, keeping the same spot of the board under the fingers. */
  change({ x, y, dx, dy, scale }: ViewChange): void {
    const scroller = this.scroller().nativeElement;
    const board = this.sheet().nativeElement.firstElementChild ?? scroller;
    const before = board.getBoundingClientRect();
    this.pixels.update((pixels) => zoomedCellSize(pixels, scale));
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

  /** Centres a cell that is out of sight. Unlike `Board.reveal`, it leaves the page where it is. */
  follow(cell: number): void {
    if (!this.hiddenEdges()) return;
    const [scroller, pixels] = [this.scroller().nativeElement, this.drawn().cell];
    const shift = (line: number, scrolled: number, span: number): number => {
      const fromMiddle = FRAME + (line + 0.5) * pixels - scrolled - span / 2;
      return Math.abs(fromMiddle) > span / 2 - 2 * pixels ? fromMiddle : 0;
    };
    scroller.scrollBy(
      shift(colOf(this.size(), cell), scroller.scrollLeft - this.slack.x, scroller.offsetWidth),
      shift(rowOf(this.size(), cell), scroller.scrollTop - this.slack.y, scroller.offsetHeight),
    );
  }

  private report(): void {
    const { scrollLeft: x, scrollTop: y } = this.scroller().nativeElement;
    this.findHiddenEdges();
    if (this.isMeasured()) this.sighted.emit({ x, y, zoom: this.pixels() / this.preferred() });
  }

  /** Scrolls no further than it takes to show these cells, and leaves the page where it is. */
  show(cells: readonly number[]): void {
    const [scroller, pixels] = [this.scroller().nativeElement, this.drawn().cell];
    const shift = (lines: number[], scrolled: number, span: number): number => {
      const start = Math.min(...lines) * pixels - scrolled;
      const end = (Math.max(...lines) + 1) * pixels + 2 * FRAME - scrolled;
      return Math.min(start, Math.max(0, end - span));
    };
    const [size, { scrollLeft, scrollTop, clientWidth, clientHeight }] = [this.size(), scroller];
    scroller.scrollBy(
      shift(
        cells.map((cell) => colOf(size, cell)),
        scrollLeft - this.slack.x,
        clientWidth,
      ),
      shift(
        cells.map((cell) => rowOf(size, cell)),
        scrollTop - this.slack.y,
        clientHeight,
      ),
    );
  }

  private measure(): void {
    const { offsetWidth, offsetHeight, clientHeight } = this.roomProbe().nativeElement;
    this.room.set({ width: offsetWidth, height: offsetHeight, spare: offsetHeight - clientHeight });
    this.findHiddenEdges();
  }

  /** Writes styles directly, because a pinch must measure the result at once. */
  private layOut(): void {
    const room = this.room();
    if (!room) return;
    const { cell, tile } = this.drawn();
    const slackFor = (cells: number, space: number): number =>
      this.touch() && cells * cell + 2 * FRAME > space ? THUMB_ROOM : 0;
    const before = this.slack;
    const { rows, cols } = this.size();
    const [x, y] = [slackFor(cols, room.width), slackFor(rows, room.height)];
    this.slack = { x, y };
    const [sheet, scroller] = [this.sheet().nativeElement, this.scroller().nativeElement];
    sheet.style.setProperty('--cell', `${cell}px`);
    sheet.dataset['tile'] = String(tile ?? '');
    const above = Math.max(0, Math.floor((room.height - rows * cell) / 2) - FRAME);
    sheet.style.setProperty('--above', `${above}px`);
    sheet.style.padding = `${y}px ${x}px`;
    scroller.style.maxWidth = `${room.width}px`;
    scroller.style.maxHeight = `${room.height}px`;
    if (x !== before.x || y !== before.y) scroller.scrollBy(x - before.x, y - before.y);
  }

  private findHiddenEdges(): void {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.scroller().nativeElement;
    const beyond = {
      left: scrollLeft - this.slack.x,
      right: scrollWidth - clientWidth - scrollLeft - this.slack.x,
      top: scrollTop - this.slack.y,
      bottom: scrollHeight - clientHeight - scrollTop - this.slack.y,
    };
    const hidden = Object.entries(beyond).filter(([, pixels]) => pixels > FRAME);
    this.hiddenEdges.set(hidden.map(([edge]) => edge).join(' '));
  }
}
