import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { bbbvPerSecond } from '../../../core/engine/statistics/statistics';
import { formatSeconds } from '../../../i18n/format';
import { Translator } from '../../../i18n/translator';
import { GameSummary } from '../../../core/records/schema';
import { Category } from './totals';
import { trendOf } from './trend';
import { LineChart } from '../../../ui/charts/line-chart';
import { Wording } from '../wording';

const MAX_POINTS = 30;

const MEASURES = {
  time: {
    of: ({ timeMs }: GameSummary) => timeMs / 1000,
    best: 'lowest',
    format: (seconds: number) => formatSeconds(seconds * 1000),
  },
  speed: { of: bbbvPerSecond, best: 'highest', format: (speed: number) => speed.toFixed(2) },
} as const;

/** One measure of a category's wins: a chart over time, and the chart as a table. */
@Component({
  selector: 'app-trend-figure',
  imports: [LineChart],
  templateUrl: './trend-figure.html',
  styleUrl: './figure.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TrendFigure {
  readonly category = input.required<Category>();
  readonly measure = input.required<keyof typeof MEASURES>();

  protected readonly t = inject(Translator).t;
  protected readonly words = inject(Wording);
  protected readonly showsTable = signal(false);

  protected readonly title = computed(() => this.t(`history.column.${this.measure()}`));

  private readonly runs = computed(() =>
    trendOf(this.category().wins, MEASURES[this.measure()].of, MAX_POINTS),
  );

  protected readonly points = computed(() => {
    const { best, format } = MEASURES[this.measure()];
    return this.runs().map((run) => {
      const cells = {
        day: this.words.day(run.to),
        wins: this.words.count(run.count),
        median: format(run.median),
        best: format(run[best]),
      };
      return {
        line: run.median,
        dot: run[best],
        title: this.t('history.point', cells),
        run,
        cells,
      };
    });
  });

  protected readonly ends = computed(() => {
    const runs = this.runs();
    return { from: this.words.day(runs[0].from), to: this.words.day(runs[runs.length - 1].to) };
  });

  protected readonly description = computed(() => {
    const points = this.points();
    const { best, format } = MEASURES[this.measure()];
    const dots = points.map(({ dot }) => dot);
    return this.t('history.chart', {
      ...this.words.counted(this.category().wins.length),
      ...this.ends(),
      measure: this.title(),
      board: this.words.category(this.category().wins[0]),
      first: points[0].cells.median,
      last: points[points.length - 1].cells.median,
      best: format(best === 'lowest' ? Math.min(...dots) : Math.max(...dots)),
    });
  });
}
