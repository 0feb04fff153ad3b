import { ChangeDetectionStrategy, Component, computed, input, untracked } from '@angular/core';
import type { View } from '../../core/solver/view';
import { fillOf, middleOf, viewBoxOf } from '../cell-shapes';
import { CellNotes } from '../cell-view';
import { DrawnSize } from '../turn';
import { oddsPicture } from './odds-picture';

/**
 * The odds in the notes, drawn over the grid. No cell's style depends on its odds, so the
 * thousands of cells in a large interior cost one path between them.
 */
@Component({
  selector: 'app-odds-drawing',
  template: `
    <svg [attr.viewBox]="viewBox()">
      @if (picture().interior; as interior) {
        <g [attr.data-shade]="interior.figure.shade">
          <path class="wash" [attr.d]="wash()" />
          <g class="boxed" [attr.transform]="at(interior.figure.cell)">
            <rect x="-12" y="-8" width="24" height="16" rx="3" />
            <text y="3">{{ interior.figure.odds }}%</text>
          </g>
        </g>
      }
      <!-- One digit alone would pass for a clue. -->
      @for (figure of picture().frontier; track figure.cell) {
        <g [attr.data-shade]="figure.shade" [attr.transform]="at(figure.cell, figure.aside)">
          <rect x="-9.5" y="-9.5" width="19" height="19" />
          <text y="3.6">{{ figure.odds }}{{ figure.odds > 0 && figure.odds < 10 ? '%' : '' }}</text>
        </g>
      }
    </svg>
  `,
  styleUrl: './odds-drawing.scss',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OddsDrawing {
  readonly position = input.required<View>();
  readonly size = input.required<DrawnSize>();
  readonly notes = input.required<CellNotes>();
  /** Where the player is. A move of it alone redraws nothing. */
  readonly cursor = input.required<number>();

  protected readonly viewBox = computed(() => viewBoxOf(this.size()));
  protected readonly picture = computed(() =>
    oddsPicture(this.position(), this.notes(), untracked(this.cursor)),
  );
  protected readonly wash = computed(() =>
    fillOf(this.size(), this.picture().interior?.cells ?? []),
  );

  protected at(cell: number, aside = false): string {
    return middleOf(this.size(), cell) + (aside ? ' translate(5.6 5.6) scale(.62)' : '');
  }
}
