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
import { clamp } from 'es-toolkit';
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
  wholeWidthCellSize,
  zoomedCellSize,
} from './cell-size';
import { screenSize, turnPoint } from './turn';

/** On a touch screen, how far a board that scrolls can be pulled clear of the screen's edges. */
const THUMB_ROOM = 72;

/** How far a board is scrolled along its rows and columns, in pixels, and how far it is zoomed. */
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
  readonly turned = input.required<boolean>();
  readonly wholeWidth = input.required<boolean>();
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
  private readonly onScreen = computed(() => screenSize({ ...this.size(), turned: this.turned() }));
  private readonly usual = computed(() => {
    const [chosen, room] = [this.cellSize(), this.room()];
    if (chosen !== 'auto') return chosen;
    if (!room) return 0;
    if (this.viewOnly()) return fittedCellSize(this.onScreen(), room, 'viewing');
    const fitted = fittedCellSize(this.onScreen(), room, this.touch() ? 'touch' : 'mouse');
    return this.cramped() ? Math.max(COMFORTABLE, fitted) : fitted;
  });
  private readonly narrowed = computed(() => {
    const room = this.room();
    return Math.min(this.usual(), room ? wholeWidthCellSize(this.onScreen(), room) : 0);
  });
  /** Whether `wholeWidth` makes any difference. A neighbour may ask before the inputs are set. */
  readonly isTooWide = computed(() => this.isMeasured() && this.narrowed() < this.usual());
  private readonly preferred = computed(() => (this.wholeWidth() ? this.narrowed() : this.usual()));
  /** A switch of `wholeWidth` drops the zoom that the game came back with. */
  private readonly firstZoom = linkedSignal<[Sight | undefined, boolean], number>({
    source: () => [this.sight(), this.wholeWidth()],
    computation: ([sight], before) => (sight && sight !== before?.source[0] ? sight.zoom : 1),
  });
  /** A pinch changes it until the board or the preference does. */
  private readonly pixels = linkedSignal({
    source: () => ({
      size: this.size(),
      sight: this.sight(),
      preferred: this.preferred(),
      zoom: this.firstZoom(),
    }),
    computation: ({ preferred, zoom }) =>
      zoom === 1 ? preferred : zoomedCellSize(preferred, zoom),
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
  private laidOut?: { readonly turned: boolean; readonly wholeWidth: boolean };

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
        const [x, y] = sight
          ? turnPoint(this.turned(), sight.x, sight.y)
          : [this.slack.x, this.slack.y];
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
    const [across, down] = this.placeOf(cell);
    scroller.scrollBy(
      shift(across, scroller.scrollLeft - this.slack.x, scroller.offsetWidth),
      shift(down, scroller.scrollTop - this.slack.y, scroller.offsetHeight),
    );
  }

  private report(): void {
    const { scrollLeft, scrollTop } = this.scroller().nativeElement;
    const [x, y] = turnPoint(this.turned(), scrollLeft, scrollTop);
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
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
    const places = cells.map((cell) => this.placeOf(cell));
    scroller.scrollBy(
      shift(
        places.map(([across]) => across),
        scrollLeft - this.slack.x,
        clientWidth,
      ),
      shift(
        places.map(([, down]) => down),
        scrollTop - this.slack.y,
        clientHeight,
      ),
    );
  }

  /** How many cells across and down the screen a cell is. */
  private placeOf(cell: number): [number, number] {
    return turnPoint(this.turned(), colOf(this.size(), cell), rowOf(this.size(), cell));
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
    const { rows, cols } = this.onScreen();
    const [was, turned, wholeWidth] = [this.laidOut, this.turned(), this.wholeWidth()];
    const isRedrawn = was && (was.turned !== turned || was.wholeWidth !== wholeWidth);
    const middle = isRedrawn && turnPoint(was.turned !== turned, ...this.middle());
    this.laidOut = { turned, wholeWidth };
    const [x, y] = [slackFor(cols, room.width), slackFor(rows, room.height)];
    this.slack = { x, y };
    const [sheet, scroller] = [this.sheet().nativeElement, this.scroller().nativeElement];
    sheet.classList.toggle('turned', turned);
    sheet.style.setProperty('--cell', `${cell}px`);
    sheet.dataset['tile'] = String(tile ?? '');
    const above = Math.max(0, Math.floor((room.height - rows * cell) / 2) - FRAME);
    sheet.style.setProperty('--above', `${above}px`);
    sheet.style.padding = `${y}px ${x}px`;
    scroller.style.maxWidth = `${room.width}px`;
    scroller.style.maxHeight = `${room.height}px`;
    if (middle) this.centre(...middle);
    else if (x !== before.x || y !== before.y) scroller.scrollBy(x - before.x, y - before.y);
  }

  /** The spot of the board in the middle of the view, as shares of its width and height. */
  private middle(): [number, number] {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.scroller().nativeElement;
    const { x, y } = this.slack;
    return [
      (scrollLeft - x + clientWidth / 2) / (scrollWidth - 2 * x),
      (scrollTop - y + clientHeight / 2) / (scrollHeight - 2 * y),
    ];
  }

  /** The reverse of `middle`. It stops at the board's edges. */
  private centre(across: number, down: number): void {
    const scroller = this.scroller().nativeElement;
    const offset = (share: number, slack: number, length: number, span: number): number =>
      slack + clamp(share * (length - 2 * slack) - span / 2, 0, length - 2 * slack - span);
    scroller.scrollTo(
      offset(across, this.slack.x, scroller.scrollWidth, scroller.clientWidth),
      offset(down, this.slack.y, scroller.scrollHeight, scroller.clientHeight),
    );
    untracked(() => this.report());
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
