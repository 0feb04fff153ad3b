import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { TimeBudget } from '../../core/coach/time/time-budget';
import { KINDS, spentOn } from '../../core/coach/time/parts';
import { Translator } from '../../i18n/translator';
import { seconds } from '../../ui/budget/seconds';

/** A column for each game, cut into its kinds. To a screen reader it is one picture. */
@Component({
  selector: 'app-budget-trend',
  template: `
    <div class="games" role="img" [attr.aria-label]="caption()">
      @for (game of columns(); track $index) {
        <div [title]="game.title">
          @for (slice of game.slices; track slice.kind) {
            <span [attr.data-kind]="slice.kind" [style.height.%]="slice.height"></span>
          }
        </div>
      }
    </div>
    <p class="note" aria-hidden="true">{{ caption() }}</p>
  `,
  styleUrl: './budget-trend.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BudgetTrend {
  /** Newest first. */
  readonly games = input.required<readonly TimeBudget[]>();

  private readonly t = inject(Translator).t;
  private readonly times = computed(() => this.games().map(({ timeMs }) => timeMs));

  protected readonly caption = computed(() => {
    const [least, most] = [Math.min(...this.times()), Math.max(...this.times())].map(seconds);
    return this.t('budget.trend.caption', { least, most });
  });
  protected readonly columns = computed(() => {
    const tallest = Math.max(1, ...this.times());
    return this.games()
      .map(({ timeMs, parts }) => ({
        title: this.t('budget.trend.game', { time: seconds(timeMs) }),
        slices: KINDS.map((kind) => ({ kind, height: (100 * spentOn(parts, kind).ms) / tallest })),
      }))
      .reverse();
  });
}
