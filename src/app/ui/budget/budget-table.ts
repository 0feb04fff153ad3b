import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { sumBy } from 'es-toolkit';
import { KINDS, Kind, Spendings, Topic, spentOn, topicsOf } from '../../core/coach/time/parts';
import { Translator } from '../../i18n/translator';
import { seconds, secondsEach } from './seconds';

export interface BudgetColumn {
  readonly heading: string;
  readonly text: (group: Kind | Topic) => string;
}

/** Each kind, and under it its topics where it has several. */
const ROWS = KINDS.flatMap((kind): { group: Kind | Topic; isKind: boolean }[] => [
  { group: kind, isKind: true },
  ...topicsOf(kind)
    .filter((topic) => topic !== kind)
    .map((group) => ({ group, isKind: false })),
]);

/** A time budget as one bar, and as a table. */
@Component({
  selector: 'app-budget-table',
  templateUrl: './budget-table.html',
  styleUrl: './budget-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BudgetTable {
  readonly spendings = input.required<Spendings>();
  /** They follow the time, its share and the time of a click. */
  readonly columns = input<readonly BudgetColumn[]>([]);

  protected readonly t = inject(Translator).t;
  protected readonly rows = computed(() => {
    const total = sumBy(KINDS, (kind) => spentOn(this.spendings(), kind).ms);
    return ROWS.map((row) => {
      const spent = spentOn(this.spendings(), row.group);
      const percent = total ? Math.round((100 * spent.ms) / total) : 0;
      return { ...row, ms: spent.ms, time: seconds(spent.ms), each: secondsEach(spent), percent };
    });
  });
}
