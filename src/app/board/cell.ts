import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { CELL_STATES } from '../core/engine/cell';
import { CellView } from './cell-view';

/** One element: its art is a CSS background, and its name is transparent text. */
@Component({
  selector: 'app-cell',
  template: '{{ view().label }}',
  host: {
    role: 'gridcell',
    '[attr.data-state]': 'states[view().code]',
    '[attr.data-highlight]': 'view().note?.highlight',
    '[attr.data-layered]': 'view().note?.layered ? "" : null',
    '[attr.data-odds]': 'view().note?.odds',
    '[attr.data-start]': 'view().note?.start ? "" : null',
    // Last, because on the focused cell it makes the browser work out styles at once.
    '[attr.tabindex]': 'view().current ? 0 : -1',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Cell {
  readonly view = input.required<CellView>();

  protected readonly states = CELL_STATES;
}
