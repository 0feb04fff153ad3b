import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { ticksFor } from './chart-scale';

export interface ChartPoint {
  /** Its place from the left, from 0, in a chart that has gaps. */
  readonly slot?: number;
  /** Its height on the line. */
  readonly line: number;
  /** The height of its dot. */
  readonly dot: number;
  /** Shown under the pointer. */
  readonly title: string;
}

/** A line and a row of dots over evenly spaced slots. To a screen reader it is one picture. */
@Component({
  selector: 'app-line-chart',
  template: `
    <svg role="img" [attr.aria-label]="description()">
      @for (tick of ticks(); track tick) {
        <line class="rule" x1="0" x2="100%" [attr.y1]="y(tick) + '%'" [attr.y2]="y(tick) + '%'" />
        <text x="-8" dy="4" text-anchor="end" [attr.y]="y(tick) + '%'">{{ tick }}</text>
      }
      <text y="100%" dy="18">{{ from() }}</text>
      @if (to() !== from()) {
        <text x="100%" y="100%" dy="18" text-anchor="end">{{ to() }}</text>
      }
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline [attr.points]="line()" />
      </svg>
      @for (point of points(); track $index) {
        <g>
          <title>{{ point.title }}</title>
          <rect height="100%" [attr.x]="x($index) - band() / 2 + '%'" [attr.width]="band() + '%'" />
          <circle r="2.5" [attr.cx]="x($index) + '%'" [attr.cy]="y(point.dot) + '%'" />
        </g>
      }
    </svg>
  `,
  styleUrl: './line-chart.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LineChart {
  /** At least one. */
  readonly points = input.required<readonly ChartPoint[]>();
  readonly description = input.required<string>();
  /** The labels of the two ends. */
  readonly from = input.required<string>();
  readonly to = input.required<string>();

  private readonly slots = computed(() => this.points().map(({ slot }, index) => slot ?? index));

  protected readonly band = computed(() => 100 / (Math.max(...this.slots()) + 1));
  protected readonly ticks = computed(() => {
    const values = this.points().flatMap(({ line, dot }) => [line, dot]);
    return ticksFor(Math.min(...values), Math.max(...values));
  });
  protected readonly line = computed(() =>
    this.points()
      .map(({ line }, index) => `${this.x(index)},${this.y(line)}`)
      .join(' '),
  );

  /** In percent of the plot, as `y` is. */
  protected x(index: number): number {
    return (this.slots()[index] + 0.5) * this.band();
  }

  protected y(value: number): number {
    const ticks = this.ticks();
    const top = ticks[ticks.length - 1];
    return (100 * (top - value)) / (top - ticks[0]);
  }
}
