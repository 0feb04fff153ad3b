import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { meanBy, sumBy } from 'es-toolkit';
import type { CoachedGame } from '../../core/coach/time/coached-game';
import { MIN_GAMES, adviceFor } from '../../core/coach/time/findings';
import { meanSpendings, spentOn, topicsOf } from '../../core/coach/time/parts';
import { Translator } from '../../i18n/translator';
import { BudgetColumn, BudgetTable } from '../../ui/budget/budget-table';
import { PatternTable } from '../../ui/budget/pattern-table';
import { seconds } from '../../ui/budget/seconds';
import { BudgetTrend } from './budget-trend';
import { FindingCard } from './finding-card';
import { Season } from './seasons';

/** The findings, the average game and the trend of some wins. */
@Component({
  selector: 'app-season-report',
  imports: [BudgetTable, BudgetTrend, FindingCard, PatternTable],
  templateUrl: './season-report.html',
  styleUrl: './season-report.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeasonReport {
  readonly season = input.required<Season>();
  /** At least one, newest first. */
  readonly games = input.required<readonly CoachedGame[]>();

  protected readonly t = inject(Translator).t;
  protected readonly advice = computed(() => adviceFor(this.games()));
  protected readonly spendings = computed(() => meanSpendings(this.games()));
  protected readonly average = computed(() => {
    const time = seconds(meanBy(this.games(), ({ timeMs }) => timeMs));
    return this.t('budget.average', { count: this.games().length, time });
  });
  /** How many games are in the newer half, and in the older. 0 while either is too small. */
  protected readonly half = computed(() => {
    const half = this.games().length >> 1;
    return half >= MIN_GAMES ? half : 0;
  });
  protected readonly columns = computed(() => [...this.comparedColumn(), ...this.trendColumn()]);

  private comparedColumn(): BudgetColumn[] {
    const comparison = this.advice()?.comparison;
    if (!comparison) return [];
    const heading = this.t(`budget.table.${comparison.with === 'own-best' ? 'best' : 'faster'}`);
    const text: BudgetColumn['text'] = (group) =>
      seconds(sumBy(topicsOf(group), (topic) => comparison.ms[topic]));
    return [{ heading, text }];
  }

  private trendColumn(): BudgetColumn[] {
    const [games, half] = [this.games(), this.half()];
    if (!half) return [];
    const [newer, older] = [games.slice(0, half), games.slice(-half)].map(meanSpendings);
    const signed = new Intl.NumberFormat('en', {
      signDisplay: 'exceptZero',
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    });
    const text: BudgetColumn['text'] = (group) =>
      signed.format((spentOn(newer, group).ms - spentOn(older, group).ms) / 1000);
    return [{ heading: this.t('budget.table.trend'), text }];
  }
}
