import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import type { Comparison } from '../../core/coach/time/comparison';
import type { Finding } from '../../core/coach/time/findings';
import { Address } from '../../core/variants/addresses';
import { Translator } from '../../i18n/translator';
import { seconds } from '../../ui/budget/seconds';
import { Season, parQuery } from './seasons';

/** One finding: what it costs, where to see it, and how to practise. */
@Component({
  selector: 'app-finding-card',
  imports: [MatButton, RouterLink],
  templateUrl: './finding-card.html',
  styleUrl: './finding-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FindingCard {
  readonly finding = input.required<Finding>();
  readonly comparison = input.required<Comparison>();
  readonly season = input.required<Season>();

  private readonly translator = inject(Translator);

  protected readonly t = this.translator.t;
  protected readonly seconds = seconds;
  protected readonly compared = computed(() => {
    const { with: others, timeMs } = this.comparison();
    return this.t(`budget.compared.${others === 'own-best' ? 'best' : 'players'}`, {
      total: Math.round(timeMs / 1000),
      time: seconds(this.finding().comparedMs),
    });
  });
  protected readonly moments = computed(() => {
    const days = new Intl.DateTimeFormat(this.translator.language(), { dateStyle: 'medium' });
    return this.finding().moments.map(({ id, click, ms }) => {
      const date = days.format(this.season().wins.find((win) => win.id === id)?.endedAt);
      return { id, click, name: this.t('budget.moment', { time: seconds(ms), date, click }) };
    });
  });
  protected readonly practice = computed((): Address & { readonly name: string } => {
    const [{ topic, pattern }, t] = [this.finding(), this.t];
    const theme = pattern ?? (topic === 'near' ? 'one-clue' : undefined);
    if (theme) {
      const name = t('budget.timed', { name: t(`budget.names.${theme}`) });
      return { path: '/train/rush', query: { theme }, name };
    }
    if (topic === 'guess') {
      return { path: '/learn/guess', query: {}, name: t('budget.guessLesson') };
    }
    return { path: '/coach/par', query: parQuery(this.season()), name: t('budget.par.title') };
  });
}
