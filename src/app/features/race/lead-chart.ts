import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Lead } from './pace';

/** The lead over time: the player's above the line, and the rival's below. Words say the same. */
@Component({
  selector: 'app-lead-chart',
  template: `
    <svg viewBox="0 -1 1 2" preserveAspectRatio="none">
      <path class="own" [attr.d]="area(1)" />
      <path class="rival" [attr.d]="area(-1)" />
      <path class="axis" d="M0 0H1" />
      @for (change of changes(); track $index) {
        <path class="change" [attr.d]="'M' + change.at / end() + ' -1V1'" />
      }
    </svg>
  `,
  styles: `
    @use 'sides';

    :host {
      position: relative;
    }

    svg {
      position: absolute;
      width: 100%;
      height: 100%;
      overflow: visible;
    }

    path {
      vector-effect: non-scaling-stroke;
    }

    .own {
      fill: sides.$own;
    }

    .rival {
      fill: sides.$rival;
    }

    .axis,
    .change {
      stroke: var(--mat-sys-outline);
    }

    .change {
      stroke-dasharray: 2;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeadChart {
  readonly leads = input.required<readonly Lead[]>();
  readonly changes = input.required<readonly Lead[]>();

  /** A little past the last lead, which would otherwise have no width. */
  protected readonly end = computed(() => 1.03 * (this.leads().at(-1)?.at || 1));

  protected area(side: 1 | -1): string {
    const widest = Math.max(1, ...this.leads().map(({ by }) => Math.abs(by)));
    const steps = this.leads().map(
      ({ at, by }) => `H${at / this.end()}V${by * side > 0 ? -by / widest : 0}`,
    );
    return `M0 0${steps.join('')}H1V0Z`;
  }
}
