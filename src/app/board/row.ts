import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Cell } from './cell';
import { RowView } from './cell-view';

/** A cell's host bindings run in its parent's view, so rows keep a click from checking them all. */
@Component({
  selector: 'app-row',
  imports: [Cell],
  template: `
    @for (cell of cells(); track $index) {
      <app-cell [view]="cell" />
    }
  `,
  host: { role: 'row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Row {
  readonly cells = input.required<RowView>();
}
