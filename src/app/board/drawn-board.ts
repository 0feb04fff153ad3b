import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { CELL_STATES } from '../core/engine/cell';

/** One sign for each `CellCode`. */
const SIGNS = '012345678.F?*XW';

/** A small picture of a board, in the game's own art. */
@Component({
  selector: 'app-drawn-board',
  template: `
    @for (state of states(); track $index) {
      <span [attr.data-state]="state"></span>
    }
  `,
  styles: `
    :host {
      display: grid;
      flex: none;
      grid-template-columns: repeat(var(--cols), var(--drawn-cell, 26px));
      grid-auto-rows: var(--drawn-cell, 26px);
      outline: 1px solid var(--mat-sys-outline);
    }

    span {
      background-size: 100% 100%;
    }
  `,
  host: { role: 'img', '[style.--cols]': 'drawing()[0].length' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DrawnBoard {
  readonly drawing = input.required<readonly string[]>();

  protected readonly states = computed(() =>
    Array.from(this.drawing().join(''), (sign) => CELL_STATES[SIGNS.indexOf(sign)]),
  );
}
