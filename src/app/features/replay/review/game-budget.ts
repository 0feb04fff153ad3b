import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { Translator } from '../../../i18n/translator';
import { BudgetTable } from '../../../ui/budget/budget-table';
import { PatternTable } from '../../../ui/budget/pattern-table';
import { Coach } from '../../../workers/coach';
import { ReplaySource } from '../replay';

/** Where this game's time went. A loss keeps it folded, since its verdict matters more. */
@Component({
  selector: 'app-game-budget',
  imports: [BudgetTable, MatButton, PatternTable],
  template: `
    <details [open]="replay.statistics.result === 'won'">
      <summary>{{ t('budget.heading') }}</summary>
      @if (budget.hasValue()) {
        <app-budget-table [spendings]="budget.value().parts" />
        <app-pattern-table [spendings]="budget.value().parts" />
      } @else if (budget.error()) {
        <p>{{ t('coach.failed') }}</p>
        <button matButton (click)="budget.reload()">{{ t('undealt.retry') }}</button>
      } @else {
        <p>{{ t('coach.working') }}</p>
      }
    </details>
  `,
  styleUrl: './game-budget.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameBudget {
  private readonly coach = inject(Coach);

  protected readonly t = inject(Translator).t;
  protected readonly replay = inject(ReplaySource).replay();
  protected readonly budget = rxResource({
    stream: () => this.coach.run('timeBudget', this.replay.game),
  });
}
