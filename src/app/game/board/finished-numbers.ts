import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { range } from 'es-toolkit';
import type { Board } from '../../board/board';
import { UNIT, cornerOf, viewBoxOf } from '../../board/cell-shapes';
import { FLAG, isOpen } from '../../core/engine/cell';
import { neighbourTable } from '../../core/engine/grid';
import type { View } from '../../core/solver/view';

/** The veil leaves this much of a cell's edge to the focus ring and the grid's lines. */
const INSET = 3.5;
const SIDE = UNIT - 2 * INSET;

/** For each row, the numbers that have just their flags around them, and nothing left to open. */
export function finishedNumbers(view: View): number[][] {
  const { cells, rows, cols } = view;
  const table = neighbourTable(view);
  const isFinished = (cell: number): boolean => {
    if (cells[cell] === 0 || !isOpen(cells[cell])) return false;
    const unopened = table[cell].filter((near) => !isOpen(cells[near]));
    return unopened.length === cells[cell] && unopened.every((near) => cells[near] === FLAG);
  };
  return range(rows).map((row) => range(row * cols, (row + 1) * cols).filter(isFinished));
}

/** Dims finished numbers from above, so that the cells do no work for an option that is off. */
@Component({
  selector: 'app-finished-numbers',
  template: `
    <svg [attr.viewBox]="viewBox()">
      @for (path of paths(); track $index) {
        <path [attr.d]="path" />
      }
    </svg>
  `,
  styles: `
    @use '../../board/layer';

    @include layer.over-grid;

    :host {
      // A layer of its own is not repainted when a cell beneath sinks.
      will-change: transform;
    }

    path {
      fill: var(--cell-open, Canvas);
      fill-opacity: 0.7;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FinishedNumbers {
  readonly board = input.required<Board>();

  protected readonly viewBox = computed(() => viewBoxOf(this.board().drawnSize()));
  protected readonly paths = computed(() => {
    const { position, drawnSize, isAnnotated } = this.board();
    // A proof fades the board in its own way, and its clues must stay clear.
    if (isAnnotated()) return [];
    const veil = (cell: number): string => {
      const [x, y] = cornerOf(drawnSize(), cell);
      return `M${x + INSET} ${y + INSET}h${SIDE}v${SIDE}h${-SIDE}z`;
    };
    return finishedNumbers(position()).map((row) => row.map(veil).join(''));
  });
}
