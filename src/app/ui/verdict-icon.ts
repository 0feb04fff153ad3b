import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Verdict } from '../core/solver/review/review';

export type IconKind = Verdict | 'hesitation';

const DISC = 'M10 1a9 9 0 1 0 .01 0z';
const DIAMOND = 'M10 0l10 10-10 10L0 10z';

/** Each has a mark of its own, so that none depends on colour. */
const DRAWINGS: Readonly<Record<IconKind, { shape: string; mark: string }>> = {
  'first-click': { shape: DISC, mark: 'M8.4 7.6 10.4 6v8' },
  safe: { shape: DISC, mark: 'm6 10.4 2.8 2.8L14 7.4' },
  'forced-guess': {
    shape: DIAMOND,
    mark: 'M7.9 8a2.1 2.1 0 1 1 3.2 1.8c-.7.4-1.1.7-1.1 1.4M10 14.2v.1',
  },
  'unavoidable-guess': { shape: DIAMOND, mark: 'M7 8.3h6M7 11.7h6' },
  'early-guess': { shape: 'M5 1.5h10L20 10l-5 8.5H5L0 10z', mark: 'm6.5 7 3 3-3 3m4.5-6 3 3-3 3' },
  'needless-guess': { shape: 'M10 .5 20 18.5H0z', mark: 'M10 7.5v4.5M10 15.4v.1' },
  'provable-mine': { shape: 'M1.5 1.5h17v17h-17z', mark: 'm6.5 6.5 7 7m0-7-7 7' },
  hesitation: { shape: DISC, mark: 'M10 5.5V10l3 2' },
};

/** A verdict's icon. Its name is always beside it, or in the text equivalent. */
@Component({
  selector: 'app-verdict-icon',
  template: `
    <svg viewBox="0 0 20 20">
      <path [attr.d]="drawings[kind()].shape" />
      <path class="mark" [attr.d]="drawings[kind()].mark" />
    </svg>
  `,
  styles: `
    @use 'theme';

    :host {
      display: inline-flex;
      flex: none;
      width: 20px;
      height: 20px;
      color: theme.pick(#555d6e, #b9c0d0);
    }

    :host([data-kind='safe']) {
      color: var(--good);
    }

    :host([data-kind='forced-guess']),
    :host([data-kind='unavoidable-guess']),
    :host([data-kind='early-guess']) {
      color: theme.pick(#5b21b6, #d2b8ff);
    }

    :host([data-kind='needless-guess']) {
      color: theme.pick(#b45300, #ffb870);
    }

    :host([data-kind='provable-mine']) {
      color: theme.pick(#b3141c, #ff9d94);
    }

    svg {
      flex: 1;
      fill: currentColor;
    }

    .mark {
      fill: none;
      stroke: Canvas;
      stroke-width: 1.9;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  `,
  host: { 'aria-hidden': 'true', '[attr.data-kind]': 'kind()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class VerdictIcon {
  readonly kind = input.required<IconKind>();

  protected readonly drawings = DRAWINGS;
}
