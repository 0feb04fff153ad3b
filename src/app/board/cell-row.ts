import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RowView } from './cell-view';

/** A cell is one element: its art is a CSS background, and its name is transparent text. */
@Component({
  selector: 'app-row',
  template: `
    @for (cell of cells(); track $index) {
      <!-- prettier-ignore -->
      <div
        role="gridcell"
        [attr.data-state]="cell.state"
        [attr.data-pressed]="pressed()?.includes($index) ? '' : null"
        [attr.data-highlight]="cell.note?.highlight"
        [attr.data-odds]="cell.note?.odds"
        [attr.data-layered]="cell.note?.layered ? '' : null"
        [attr.data-start]="cell.note?.start ? '' : null"
        [attr.tabindex]="$index === tabStop() ? 0 : -1"
      >{{ cell.name }}</div>
    }
  `,
  host: { role: 'row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CellRow {
  readonly cells = input.required<RowView>();
  /** The columns that are sunk. */
  readonly pressed = input<readonly number[]>();
  /** The column of the grid's one tab stop, if it is in this row. */
  readonly tabStop = input<number>();
}
