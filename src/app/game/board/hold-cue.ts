import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Point } from '../../core/input/touch';

export interface Cue extends Point {
  /** What the cell under the finger now shows. */
  readonly state: string;
}

/** Shows what a hold did, above the finger that hides the cell. */
@Component({
  selector: 'app-hold-cue',
  template: `<span [attr.data-state]="cue().state"></span>`,
  styles: `
    :host {
      position: fixed;
      z-index: 3;
      padding: 5px;
      border-radius: 10px;
      background: var(--mat-sys-primary);
      box-shadow: var(--mat-sys-level3);
      translate: -50% -104px;
      pointer-events: none;
      animation: cue 900ms !important;
    }

    span {
      display: block;
      width: 48px;
      height: 48px;
      background-size: 100% 100%;
    }

    @keyframes cue {
      80% {
        opacity: 1;
      }

      100% {
        opacity: 0;
      }
    }
  `,
  host: { 'aria-hidden': 'true', '[style.left.px]': 'cue().x', '[style.top.px]': 'cue().y' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HoldCue {
  readonly cue = input.required<Cue>();
}
