import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { range } from 'es-toolkit/math/range';
import { DrawnSize, screenSize } from './turn';

/**
 * The floor under the cells, so that a cascade's hundreds of empty cells paint nothing. Its lines
 * are borders, which fall on the same pixels as the cells at any zoom. A tiled image would blur.
 */
@Component({
  selector: 'app-grid-lines',
  template: `
    <div class="rows">
      @for (row of rows(); track row) {
        <div></div>
      }
    </div>
    <div class="columns">
      @for (column of columns(); track column) {
        <div></div>
      }
    </div>
  `,
  styles: `
    :host {
      position: absolute;
      inset: 8px;
      contain: strict;
      background: var(--cell-open);
      pointer-events: none;
    }

    .columns {
      position: absolute;
      inset: 0;
      display: flex;
    }

    div > div {
      box-sizing: border-box;
      border: 0 solid var(--cell-line);
    }

    .rows > div {
      height: var(--cell);
      border-top-width: var(--line-width, 1px);
    }

    .columns > div {
      width: var(--cell);
      border-left-width: var(--line-width, 1px);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GridLines {
  readonly size = input.required<DrawnSize>();

  protected readonly rows = computed(() => range(screenSize(this.size()).rows));
  protected readonly columns = computed(() => range(screenSize(this.size()).cols));
}
