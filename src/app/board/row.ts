import { CUSTOM_ELEMENTS_SCHEMA, ChangeDetectionStrategy, Component, input } from '@angular/core';
import { CELL_STATES } from '../core/engine/cell';
import { RowView } from './cell-view';

/**
 * What a click checks and repaints. A cell is one plain element, since a component for each slows a
 * cascade: its art is a CSS background, and its name is transparent text.
 */
@Component({
  selector: 'app-row',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    @for (cell of cells(); track $index) {
      <!-- The tabindex is last: on the focused cell it makes the browser work out styles at once. -->
      <app-cell
        role="gridcell"
        [attr.data-state]="states[cell.code]"
        [attr.data-highlight]="cell.note?.highlight"
        [attr.data-layered]="cell.note?.layered ? '' : null"
        [attr.data-odds]="cell.note?.odds"
        [attr.data-start]="cell.note?.start ? '' : null"
        [attr.tabindex]="cell.current ? 0 : -1"
        >{{ cell.label }}</app-cell
      >
    }
  `,
  host: { role: 'row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Row {
  readonly cells = input.required<RowView>();

  protected readonly states = CELL_STATES;
}
