import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  ViewEncapsulation,
  afterNextRender,
  computed,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { Board } from '../../board/board';
import { FRAME } from '../../board/cell-size';
import { CellNotes } from '../../board/cell-view';
import { colOf, rowOf } from '../../core/engine/grid';
import { SettingsStore } from '../../settings/settings-store';
import type { View } from '../../core/solver/view';

/** Nothing here has to be hit, so cells may shrink until Expert fits across a phone. */
const CELL = { min: 11, max: 48 };

/** The game's board for looking at: whole where it can be, and scrolled by the browser where not. */
@Component({
  selector: 'app-fitted-board',
  imports: [Board],
  template: `
    <div #probe class="probe"></div>
    <app-board [position]="position()" [sunk]="sunk()" [notes]="notes()" [cellSize]="cellSize()">
      <ng-content />
    </app-board>
  `,
  styles: `
    app-fitted-board {
      display: grid;
      min-width: 0;

      > .probe {
        position: fixed;
        inset: var(--board-room);
        visibility: hidden;
      }

      app-board app-viewport .scroller {
        touch-action: auto;
      }

      // In the smallest cells a full ring would cover the number.
      app-cell:is([data-highlight='clue'], [data-highlight='safe'], [data-highlight='guess']) {
        box-shadow: inset 0 0 0 min(3px, var(--cell) / 8) var(--ring);
      }
    }
  `,
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FittedBoard {
  readonly position = input.required<View>();
  readonly sunk = input<readonly number[]>([]);
  readonly notes = input<CellNotes>(new Map());

  private readonly settings = inject(SettingsStore);
  private readonly board = viewChild.required(Board);
  private readonly probe = viewChild.required<ElementRef<HTMLElement>>('probe');
  private readonly room = signal({ width: 0, height: 0 });

  private readonly fit = computed(() => {
    const [{ rows, cols }, { width, height }] = [this.position(), this.room()];
    return Math.floor(Math.min((width - 2 * FRAME) / cols, (height - 2 * FRAME) / rows));
  });
  protected readonly cellSize = computed(() => {
    const chosen = this.settings.cellSize();
    return chosen === 'auto' ? Math.max(CELL.min, Math.min(CELL.max, this.fit())) : chosen;
  });

  constructor() {
    const destroyRef = inject(DestroyRef);
    afterNextRender(() => {
      const probe = this.probe().nativeElement;
      const measure = (): void =>
        this.room.set({ width: probe.offsetWidth, height: probe.offsetHeight });
      const observer = new ResizeObserver(measure);
      observer.observe(probe);
      destroyRef.onDestroy(() => observer.disconnect());
      measure();
    });
  }

  /** Centres a cell that is out of sight. Unlike `Board.reveal`, it leaves the page where it is. */
  follow(cell: number): void {
    if (this.cellSize() <= this.fit()) return;
    const grid = this.board().grid().nativeElement;
    const scroller = grid.closest('.scroller');
    if (!scroller) return;
    const [view, origin] = [scroller.getBoundingClientRect(), grid.getBoundingClientRect()];
    const shift = (line: number, offset: number, span: number): number => {
      const fromMiddle = offset + (line + 0.5) * this.cellSize() - span / 2;
      return Math.abs(fromMiddle) > span / 2 - 2 * this.cellSize() ? fromMiddle : 0;
    };
    scroller.scrollBy(
      shift(colOf(this.position(), cell), origin.left - view.left, view.width),
      shift(rowOf(this.position(), cell), origin.top - view.top, view.height),
    );
  }
}
