import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MARK_SHAPES, MarkKind } from './click-marks';

/** One of the board's marks, for its key. */
@Component({
  selector: 'app-mark-icon',
  template: `
    <svg viewBox="-9 -9 18 18">
      <path [attr.data-mark]="kind()" [attr.d]="'M0 0' + shapes[kind()]" />
    </svg>
  `,
  styles: `
    @use './marks';

    @include marks.inks;

    svg {
      display: block;
      width: 18px;
      height: 18px;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MarkIcon {
  readonly kind = input.required<MarkKind>();

  protected readonly shapes = MARK_SHAPES;
}
