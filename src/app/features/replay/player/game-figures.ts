import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { pick } from 'es-toolkit';
import { FIGURE_NAMES, FigureName, figureText } from '../../../core/engine/statistics/figure-text';
import { formatSeconds } from '../../../i18n/format';
import { Translator } from '../../../i18n/translator';
import { figuresOf } from '../../../ui/figures';
import { ReplaySource } from '../replay';

/** Those that the cards above them give. */
const ON_CARDS: readonly FigureName[] = ['time', 'bbbv', 'speed', 'left', 'right', 'chords'];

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
  protected readonly clicks = pick(this.statistics, ['left', 'right', 'chords']);
  protected readonly figures = [
    { name: 'time', value: formatSeconds(this.statistics.timeMs) },
    ...figuresOf(this.statistics),
  ] as const;
  protected readonly details = FIGURE_NAMES.filter((name) => !ON_CARDS.includes(name)).map(
    (name) => ({ name, value: figureText(name, this.statistics) }),
  );
}
