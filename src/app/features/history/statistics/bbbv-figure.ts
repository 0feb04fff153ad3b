import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { formatSeconds } from '../../../i18n/format';
import { Translator } from '../../../i18n/translator';
import { LineChart } from '../../../ui/charts/line-chart';
import { Wording } from '../wording';
import { Category, fastestByBbbv } from './totals';

/** The best time for each 3BV, as a chart and as a table of links to the replays. */
@Component({
  selector: 'app-bbbv-figure',
  imports: [RouterLink, LineChart],
  templateUrl: './bbbv-figure.html',
  styleUrl: './figure.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BbbvFigure {
  readonly category = input.required<Category>();

  protected readonly t = inject(Translator).t;
  protected readonly words = inject(Wording);
  protected readonly showsTable = signal(false);

  protected readonly points = computed(() =>
    fastestByBbbv(this.category().wins).map((win, _, [lowest]) => {
      const time = formatSeconds(win.timeMs);
      const seconds = win.timeMs / 1000;
      const title = this.t('history.bbbvPoint', { bbbv: win.bbbv, time });
      return { slot: win.bbbv - lowest.bbbv, line: seconds, dot: seconds, title, win, time };
    }),
  );

  protected readonly ends = computed(() => {
    const points = this.points();
    const [first, last] = [points[0], points[points.length - 1]];
    return { from: first.win.bbbv, first: first.time, to: last.win.bbbv, last: last.time };
  });

  protected readonly description = computed(() =>
    this.t('history.bbbvChart', { ...this.ends(), count: this.points().length }),
  );
}
