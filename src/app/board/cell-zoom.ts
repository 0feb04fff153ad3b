import { Signal, computed, inject, linkedSignal } from '@angular/core';
import { Size } from '../core/engine/grid';
import { Theme } from '../settings/theme';
import { TOUCH_SCREEN, mediaMatches } from '../platform/media';
import {
  COMFORTABLE,
  DrawnCell,
  Room,
  fittedCellSize,
  pixelArtCell,
  shrunkCellSize,
  wholeWidthCellSize,
  zoomedCellSize,
} from './cell-size';

/** How far a board is scrolled along its rows and columns, in pixels, and how far it is zoomed. */
export interface ScrollZoom {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

interface Inputs {
  /** The rows and columns that the screen shows. */
  readonly onScreen: Signal<Size>;
  readonly size: Signal<Size>;
  /** Undefined until the page has been measured. */
  readonly room: Signal<Room | undefined>;
  /** What is left of the room's height just now, or 0 where that is not measured. */
  readonly heightLeft: Signal<number>;
  readonly cellSize: Signal<number | 'auto'>;
  readonly viewOnly: Signal<boolean>;
  readonly wholeWidth: Signal<boolean>;
  readonly scrollZoom: Signal<ScrollZoom | undefined>;
}

/** How large the cells are drawn: fitted to the room, then zoomed. Make it in an injection context. */
export class CellZoom {
  private readonly theme = inject(Theme);
  private readonly touch = mediaMatches(TOUCH_SCREEN);
  /** Probably zoomed in, which shrinking the cells to fit would undo. */
  private readonly cramped = mediaMatches('(width < 600px), (height < 520px)');
  private readonly usual = computed(() => {
    const [chosen, room] = [this.inputs.cellSize(), this.inputs.room()];
    if (chosen !== 'auto') return chosen;
    if (!room) return 0;
    if (this.inputs.viewOnly()) return fittedCellSize(this.inputs.onScreen(), room, 'viewing');
    const fitted = fittedCellSize(this.inputs.onScreen(), room, this.touch() ? 'touch' : 'mouse');
    const size = this.cramped() ? Math.max(COMFORTABLE, fitted) : fitted;
    return shrunkCellSize(size, this.inputs.onScreen(), room, this.inputs.heightLeft());
  });
  private readonly narrowed = computed(() => {
    const room = this.inputs.room();
    return Math.min(this.usual(), room ? wholeWidthCellSize(this.inputs.onScreen(), room) : 0);
  });
  /** Whether `wholeWidth` makes any difference. A neighbour may ask before the inputs are set. */
  readonly isTooWide = computed(() => !!this.inputs.room() && this.narrowed() < this.usual());
  private readonly preferred = computed(() =>
    this.inputs.wholeWidth() ? this.narrowed() : this.usual(),
  );
  /** A switch of `wholeWidth` drops the zoom that the game came back with. */
  private readonly firstZoom = linkedSignal<[ScrollZoom | undefined, boolean], number>({
    source: () => [this.inputs.scrollZoom(), this.inputs.wholeWidth()],
    computation: ([scrollZoom], before) =>
      scrollZoom && scrollZoom !== before?.source[0] ? scrollZoom.zoom : 1,
  });
  /** A pinch changes it until the board or the preference does. */
  private readonly pixels = linkedSignal({
    source: () => ({
      size: this.inputs.size(),
      scrollZoom: this.inputs.scrollZoom(),
      preferred: this.preferred(),
      zoom: this.firstZoom(),
    }),
    computation: ({ preferred, zoom }) =>
      zoom === 1 ? preferred : zoomedCellSize(preferred, zoom),
  });
  readonly drawn = computed((): DrawnCell => {
    // Zooming the page changes the room along with `devicePixelRatio`.
    this.inputs.room();
    const cell = Math.round(this.pixels());
    return this.theme.isClassic() ? pixelArtCell(cell, devicePixelRatio) : { cell };
  });
  /** 1 at the usual size. */
  readonly zoom = computed(() => this.pixels() / this.preferred());

  constructor(private readonly inputs: Inputs) {}

  pinch(scale: number): void {
    this.pixels.update((pixels) => zoomedCellSize(pixels, scale));
  }
}
