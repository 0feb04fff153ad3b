import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { formatSeconds } from '../../../i18n/format';
import { Translator } from '../../../i18n/translator';
import { figuresOf } from '../../../ui/figures';
import { ReplaySource } from '../replay';
import { LuckLine } from '../../../add-ons/verdict/luck-line';
import { ReviewStore } from '../review/review-store';

/** The game's main figures, in one row. */
@Component({
  selector: 'app-game-figures',
  imports: [LuckLine],
  templateUrl: './game-figures.html',
  styleUrl: './game-figures.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameFigures {
  private readonly statistics = inject(ReplaySource).replay().statistics;

  protected readonly review = inject(ReviewStore).review;
  protected readonly t = inject(Translator).t;
  protected readonly figures = [
    { name: 'time', value: formatSeconds(this.statistics.timeMs) },
    ...figuresOf(this.statistics),
  ] as const;
}
