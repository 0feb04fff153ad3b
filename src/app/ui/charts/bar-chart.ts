import { ChangeDetectionStrategy, Component, input } from '@angular/core';

export interface Bar {
  readonly label: string;
  /** Its length, from 0 to 1. */
  readonly share: number;
  /** Its figures in words. */
  readonly text: string;
  /** For what is not known yet. */
  readonly isHollow?: boolean;
}

/** Bars that are their own text equivalent: each stands between its name and its figures. */
@Component({
  selector: 'app-bar-chart',
  template: `
    <dl>
      @for (bar of bars(); track $index) {
        <dt>{{ bar.label }}</dt>
        <dd>
          <svg aria-hidden="true" [class.hollow]="bar.isHollow">
            <rect height="100%" rx="3" [attr.width]="bar.share * 100 + '%'" />
          </svg>
          {{ bar.text }}
        </dd>
      }
    </dl>
  `,
  styles: `
    dl {
      display: grid;
      grid-template-columns: auto minmax(40px, 1fr) auto;
      gap: 6px 10px;
      margin: 0;
      font: var(--mat-sys-body-small);
    }

    dd {
      display: grid;
      grid-column: span 2;
      grid-template-columns: 1fr 45%;
      grid-template-columns: subgrid;
      align-items: center;
      margin: 0;
      font-variant-numeric: tabular-nums;
      text-align: end;
    }

    svg {
      width: 100%;
      height: 10px;
      overflow: visible;
      fill: var(--mat-sys-primary);

      @media (forced-colors: active) {
        fill: CanvasText;
      }
    }

    svg.hollow {
      fill: none;
      stroke: currentColor;
      stroke-dasharray: 3 2;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BarChart {
  readonly bars = input.required<readonly Bar[]>();
}
