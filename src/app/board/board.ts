import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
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
import { Translator } from '../i18n/translator';
import { cursorAfter } from '../core/input/keys';
import type { View } from '../core/solver/view';
import { CellGrid } from './cell-grid';
import { cellLabeller } from './cell-label';
import { BoardScene, CellNotes } from './cell-view';
import { GridLines } from './grid-lines';
import { OddsDrawing } from './odds/odds-drawing';
import { DrawnSize, fromScreen, screenSize, toScreen } from './turn';
import { Sight, Viewport } from './viewport';

/** Draws a board and lets the keyboard browse it. It makes no moves: play and replay share it. */
@Component({
  selector: 'app-board',
  imports: [CellGrid, GridLines, OddsDrawing, Viewport],
  template: `
    <app-viewport
      [size]="size()"
      [cellSize]="cellSize()"
      [viewOnly]="viewOnly()"
      [turned]="turned()"
      [wholeWidth]="wholeWidth()"
      [sight]="sight()"
      (sighted)="sighted.emit($event)"
    >
      <div #frame class="board-frame">
        <app-grid-lines [size]="drawnSize()" />
        <app-cell-grid
          [scene]="scene()"
          [cursor]="tabStop()"
          [pressed]="pressed()"
          [attr.aria-label]="label()"
          [style.--cols]="size().cols"
          (focusin)="followFocus($event)"
          (keydown)="browse($event)"
        />
        @if (hasOdds()) {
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
  /** The cell that is the grid's one tab stop. */
  readonly cursor = model(0);
  readonly sight = input<Sight>();
  readonly sighted = output<Sight>();

  readonly frame = viewChild.required<ElementRef<HTMLElement>>('frame');
  readonly grid = viewChild.required<CellGrid, ElementRef<HTMLElement>>(CellGrid, {
    read: ElementRef,
  });
  readonly viewport = viewChild.required(Viewport);
  /** Where a proof puts its drawing, and what it adds to the names of the cells beneath. */
  readonly layer = viewChild.required('layer', { read: ViewContainerRef });
  readonly layerNotes = signal<CellNotes | undefined>(undefined);

  private readonly translator = inject(Translator);
  private readonly cells = viewChild.required(CellGrid);

  protected readonly size = computed<Size>(
    () => ({ rows: this.position().rows, cols: this.position().cols }),
    { equal: (a, b) => a.rows === b.rows && a.cols === b.cols },
  );
  readonly drawnSize = computed((): DrawnSize => ({ ...this.size(), turned: this.turned() }));
  private readonly mines = computed(() => this.position().mines);
  protected readonly label = computed(() =>
    this.translator.t('board.label', { ...this.size(), count: this.mines() }),
  );
  private readonly labelOf = computed(() => cellLabeller(this.translator.t, this.size()));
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
