import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import help from '@material-symbols/svg-400/rounded/help.svg';
import { Translator } from '../../i18n/translator';
import { figuresOf } from '../../ui/figures';
import { Icon } from '../../ui/icon';
import { EndSummary } from '../../core/records/summary-of';

/** A game's figures in one row, and what they mean at a press. */
@Component({
  selector: 'app-result-figures',
  imports: [Icon, MatIconButton],
  templateUrl: './result-figures.html',
  styleUrl: './result-figures.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultFigures {
  readonly summary = input.required<EndSummary>();

  protected readonly t = inject(Translator).t;
  protected readonly help = help;
  protected readonly figures = computed(() => figuresOf(this.summary()));
  protected readonly explained = signal(false);
}
