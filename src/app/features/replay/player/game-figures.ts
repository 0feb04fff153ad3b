import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { bbbvPerSecond, efficiency } from '../../../core/engine/statistics/statistics';
import { formatSeconds } from '../../../i18n/format';
import { Translator } from '../../../i18n/translator';
import { ReplaySource } from '../replay';

/** The game's statistics, each with its meaning. */
@Component({
  selector: 'app-game-figures',
  templateUrl: './game-figures.html',
  styleUrl: './game-figures.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameFigures {
  private readonly statistics = inject(ReplaySource).replay().statistics;

  protected readonly t = inject(Translator).t;
  protected readonly clicks = { ...this.statistics };
  protected readonly figures = [
    { name: 'time', value: formatSeconds(this.statistics.timeMs) },
    {
      name: 'bbbv',
      value:
        this.statistics.result === 'won'
          ? this.statistics.bbbv
          : `${this.statistics.solvedBbbv} / ${this.statistics.bbbv}`,
    },
    { name: 'speed', value: bbbvPerSecond(this.statistics).toFixed(2) },
    { name: 'clicks', value: this.statistics.clicks },
    { name: 'efficiency', value: `${Math.round(efficiency(this.statistics) * 100)}%` },
  ] as const;
}
