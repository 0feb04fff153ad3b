import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { OFF_GRID, colOf, rowOf } from '../core/engine/grid';
import { CellRow } from './cell-row';
import { BoardScene, RowView, rowViews } from './cell-view';

const indexOf = (element: Element): number =>
  Array.from(element.parentElement?.children ?? []).indexOf(element);

/** The rows. One whose inputs are as they were is not rendered again. */
@Component({
  selector: 'app-cell-grid',
  imports: [CellRow],
  template: `
    @for (row of rows(); track $index) {
      <app-row
        [cells]="row"
        [pressed]="pressedByRow().get($index)"
        [tabStop]="$index === tabStop().row ? tabStop().col : undefined"
      />
    }
  `,
  host: { role: 'grid' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CellGrid {
  readonly scene = input.required<BoardScene>();
  readonly cursor = input(0);
  readonly pressed = input<readonly number[]>([]);

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly rows = linkedSignal<BoardScene, readonly RowView[]>({
    source: this.scene,
    computation: (scene, last) => rowViews(scene, last && { scene: last.source, rows: last.value }),
  });
  protected readonly tabStop = computed(() => ({
    row: rowOf(this.scene(), this.cursor()),
    col: colOf(this.scene(), this.cursor()),
  }));
  protected readonly pressedByRow = computed(() => {
    const rows = new Map<number, number[]>();
    for (const cell of this.pressed()) {
      const row = rowOf(this.scene(), cell);
      rows.set(row, [...(rows.get(row) ?? []), colOf(this.scene(), cell)]);
    }
    return rows;
  });

  /** Returns the cell that an event happened on, or `OFF_GRID`. */
  cellOf(target: EventTarget | null): number {
    if (!(target instanceof Element) || target.parentElement?.parentElement !== this.host) {
      return OFF_GRID;
    }
    return indexOf(target.parentElement) * this.scene().cols + indexOf(target);
  }

  elementOf(cell: number): HTMLElement | undefined {
    const row = this.host.children[rowOf(this.scene(), cell)] as Element | undefined;
    return row?.children[colOf(this.scene(), cell)] as HTMLElement | undefined;
  }
}
