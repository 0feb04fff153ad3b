import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { FIGURE_NAMES, figureText } from '../../../core/engine/statistics/figure-text';
import { Translator } from '../../../i18n/translator';
import { ReplaySource } from '../replay';

/** Every figure of the game with its definition, folded away. */
@Component({
  selector: 'app-figure-list',
  templateUrl: './figure-list.html',
  styleUrl: './figure-list.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FigureList {
  private readonly statistics = inject(ReplaySource).replay().statistics;

  protected readonly t = inject(Translator).t;
  protected readonly figures = FIGURE_NAMES.map((name) => ({
    name,
    value: figureText(name, this.statistics),
  }));
}
