import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import help from '@material-symbols/svg-400/rounded/help.svg';
import { Translator } from '../../i18n/translator';
import { figuresOf } from '../../ui/figures';
import { Icon } from '../../ui/icon';
import { EndSummary } from '../../core/records/summary-of';
import { Game } from '../../core/engine/game';
import { Solver } from '../../workers/solver';
import { LuckLine } from '../verdict/luck-line';
import { rxResource } from '@angular/core/rxjs-interop';

/** A game's figures in one row, and what they mean at a press. */
@Component({
  selector: 'app-result-figures',
  imports: [Icon, LuckLine, MatIconButton],
  templateUrl: './result-figures.html',
  styleUrl: './result-figures.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultFigures {
  readonly summary = input.required<EndSummary>();
  readonly game = input.required<Game>();

  private readonly solver = inject(Solver);

  protected readonly review = rxResource({
    params: this.game,
    stream: ({ params }) => this.solver.run('review', params),
  });
  protected readonly t = inject(Translator).t;
  protected readonly help = help;
  protected readonly figures = computed(() => figuresOf(this.summary()));
  protected readonly explained = signal(false);
}
