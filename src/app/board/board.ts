import {
  Binding,
  ChangeDetectionStrategy,
  Component,
  ComponentRef,
  ElementRef,
  Type,
  ViewContainerRef,
  ViewEncapsulation,
  computed,
  inject,
  input,
  model,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { Size } from '../core/engine/grid';
import { cursorAfter } from '../core/input/keys';
import { ViewChange } from '../core/input/touch';
import type { View } from '../core/solver/view';
import { Translator } from '../i18n/translator';
import { CellGrid } from './cell-grid';
import { cellLabeller } from './cell-label';
import { BoardScene, CellNotes } from './cell-view';
import { ScrollZoom } from './cell-zoom';
import { GridLines } from './grid-lines';
import { OddsDrawing } from './odds/odds-drawing';
import { Overview } from './overview/overview';
import { DrawnSize, fromScreen, screenSize, toScreen } from './turn';
import { Viewport } from './viewport';

/** The elements of a board that input arrives on. */
export interface Surface {
  /** The whole board, with any room around it that a finger may pan by. */
  readonly host: HTMLElement;
  readonly frame: HTMLElement;
  readonly grid: HTMLElement;
  readonly cellOf: (target: EventTarget | null) => number;
}

/** Draws a board and lets the keyboard browse it. It makes no moves: play and replay share it. */
@Component({
  selector: 'app-board',
  imports: [CellGrid, GridLines, OddsDrawing, Overview, Viewport],
  template: `
    <app-viewport
      #view
      [size]="size()"
      [cellSize]="cellSize()"
      [viewOnly]="viewOnly()"
      [turned]="turned()"
      [wholeWidth]="wholeWidth()"
      [scrollZoom]="scrollZoom()"
      (scrolled)="scrolled.emit($event)"
    >
      <div #frame class="board-frame">
        <app-grid-lines [size]="drawnSize()" />
        <app-cell-grid
          [scene]="scene()"
          [cursor]="tabStop()"
          [pressed]="pressed()"
          [attr.aria-label]="name() ?? label()"
          [style.--cols]="size().cols"
          (focusin)="followFocus($event)"
          (keydown)="browse($event)"
        />
        <!-- A proof draws on the same cells. -->
        @if (hasOdds() && !isAnnotated()) {
          @defer (on immediate) {
            <app-odds-drawing
              [position]="position()"
              [size]="drawnSize()"
              [notes]="allNotes()"
              [cursor]="cursor()"
            />
          }
        }
        <ng-container #layer />
        <ng-content />
      </div>
    </app-viewport>
    @if (view.hiddenEdges()) {
      @defer (on immediate) {
        <app-overview
          [scene]="scene()"
          [turned]="turned()"
          [cursor]="tabStop()"
          [scroller]="view.scroller()"
        />
      }
    }
  `,
  styleUrl: './board.scss',
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Board {
  readonly position = input.required<View>();
  readonly notes = input<CellNotes>(new Map());
  /** The cells that are sunk. */
  readonly pressed = input<readonly number[]>([]);
  readonly cellSize = input<number | 'auto'>('auto');
  /** For a board that takes no moves: its cells may be smaller, and the browser scrolls it. */
  readonly viewOnly = input(false);
  /** Draws the rows down the screen. The DOM keeps its order, and the keys follow the screen. */
  readonly turned = input(false);
  /** Shrinks the cells until the board fits across. */
  readonly wholeWidth = input(false);
  /** Off where digits are typed into the board. */
  readonly padMoves = input(true);
  /** In place of the grid's usual name, which gives the mine total. */
  readonly name = input<string>();
  /** The cell that is the grid's one tab stop. */
  readonly cursor = model(0);
  readonly scrollZoom = input<ScrollZoom>();
  readonly scrolled = output<ScrollZoom>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly frame = viewChild.required<ElementRef<HTMLElement>>('frame');
  private readonly grid = viewChild.required<CellGrid, ElementRef<HTMLElement>>(CellGrid, {
    read: ElementRef,
  });
  private readonly viewport = viewChild.required(Viewport);
  private readonly layer = viewChild.required('layer', { read: ViewContainerRef });
  private readonly layerNotes = signal<CellNotes | undefined>(undefined);
  private readonly translator = inject(Translator);
  private readonly cells = viewChild.required(CellGrid);

  protected readonly size = computed<Size>(
    () => ({ rows: this.position().rows, cols: this.position().cols }),
    { equal: (a, b) => a.rows === b.rows && a.cols === b.cols },
  );
  readonly drawnSize = computed((): DrawnSize => ({ ...this.size(), turned: this.turned() }));
  /** Whether `wholeWidth` makes any difference. */
  readonly isTooWide = computed(() => this.viewport().isTooWide());
  /** Whether something has added notes with `annotate`. */
  readonly isAnnotated = computed(() => this.layerNotes() !== undefined);
  private readonly mines = computed(() => this.position().mines);
  protected readonly label = computed(() =>
    this.translator.t('board.label', { ...screenSize(this.drawnSize()), count: this.mines() }),
  );
  private readonly labelOf = computed(() => cellLabeller(this.translator.t, this.drawnSize()));
  protected readonly tabStop = computed(() =>
    this.cursor() in this.position().cells ? this.cursor() : 0,
  );
  protected readonly allNotes = computed((): CellNotes => {
    const [notes, layerNotes] = [this.notes(), this.layerNotes()];
    if (!layerNotes) return notes;
    const all = new Map(notes);
    for (const [cell, note] of layerNotes) all.set(cell, { ...notes.get(cell), ...note });
    return all;
  });
  protected readonly hasOdds = computed(() => {
    for (const { odds } of this.notes().values()) if (odds !== undefined) return true;
    return false;
  });
  protected readonly scene = computed((): BoardScene => ({
    ...this.size(),
    cells: this.position().cells,
    notes: this.allNotes(),
    labelOf: this.labelOf(),
  }));

  /** For whoever listens to the board's input, once it is drawn. */
  surface(): Surface {
    const [frame, grid] = [this.frame().nativeElement, this.grid().nativeElement];
    return { host: this.host, frame, grid, cellOf: (target) => this.cellOf(target) };
  }

  /** Returns the cell that an event happened on, or `OFF_GRID`. */
  cellOf(target: EventTarget | null): number {
    return this.cells().cellOf(target);
  }

  /** Scrolls to the cell only for the keyboard, so that a board stays put under a finger. */
  focus(cell = this.tabStop()): void {
    const element = this.cells().elementOf(cell);
    element?.focus({ preventScroll: true });
    if (element?.matches(':focus-visible')) this.reveal(cell);
  }

  /** Scrolls no further than it takes to show the cell. */
  reveal(cell: number): void {
    this.cells().elementOf(cell)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** As `reveal`, for several cells, and it leaves the page where it is. */
  show(cells: readonly number[]): void {
    this.viewport().show(cells);
  }

  /** Centres a cell that is out of sight, and leaves the page where it is. */
  follow(cell: number): void {
    this.viewport().follow(cell);
  }

  /** Follows a pan or a pinch. */
  pan(change: ViewChange): void {
    this.viewport().change(change);
  }

  /** Where a cell is on the screen. */
  boxOf(cell: number): DOMRect | undefined {
    return this.cells().elementOf(cell)?.getBoundingClientRect();
  }

  /** As much of the board as its scrolling leaves in sight. */
  visibleBox(): Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'> {
    const [whole, window] = [this.frame().nativeElement, this.host].map((element) =>
      element.getBoundingClientRect(),
    );
    return {
      left: Math.max(whole.left, window.left),
      top: Math.max(whole.top, window.top),
      right: Math.min(whole.right, window.right),
      bottom: Math.min(whole.bottom, window.bottom),
    };
  }

  /** Lays a drawing over the grid, until its component is destroyed. */
  draw<T>(drawing: Type<T>, bindings: Binding[]): ComponentRef<T> {
    return this.layer().createComponent(drawing, { bindings });
  }

  /** Adds to the cells' own notes. Returns the function that takes these away again. */
  annotate(notes: CellNotes): () => void {
    this.layerNotes.set(notes);
    return () => this.layerNotes.update((shown) => (shown === notes ? undefined : shown));
  }

  protected followFocus({ target }: FocusEvent): void {
    this.cursor.set(this.cellOf(target));
  }

  protected browse(event: KeyboardEvent): void {
    const size = this.drawnSize();
    const from = toScreen(size, this.tabStop());
    const next = cursorAfter(screenSize(size), from, event, this.padMoves());
    if (next === undefined) return;
    const cell = fromScreen(size, next);
    event.preventDefault();
    this.focus(cell);
    this.reveal(cell);
  }
}
