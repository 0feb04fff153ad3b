import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { middleOf, viewBoxOf } from '../../board/cell-shapes';
import { DrawnSize } from '../../board/turn';

/** A ring and a shield on a saved guess. */
@Component({
  selector: 'app-saved-cue',
  template: `
    <svg [attr.viewBox]="viewBoxOf(size())">
      <g data-testid="saved-guess" [attr.transform]="middleOf(size(), cell())">
        <circle r="12.5" />
        <path class="shield" d="m10-18 6 2v5q0 4.5-6 7-6-2.5-6-7v-5z" />
        <path class="tick" d="m7.3-11.5 2 2 3.4-4" />
      </g>
    </svg>
  `,
  styles: `
    @use '../../board/layer';

    @include layer.over-grid;

    circle {
      fill: none;
      stroke: var(--good);
      stroke-width: 2;
    }

    .shield {
      fill: var(--good);
    }

    .tick {
      fill: none;
      stroke: Canvas;
      stroke-width: 1.5;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SavedCue {
  readonly size = input.required<DrawnSize>();
  readonly cell = input.required<number>();

  protected readonly viewBoxOf = viewBoxOf;
  protected readonly middleOf = middleOf;
}
