import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Translator } from '../../../i18n/translator';
import { fairWinsByBoard, isPractice, lossCounts, totalsOf } from './totals';
import { Bar, BarChart } from '../../../ui/charts/bar-chart';
import { boardName } from '../../../ui/board-name';
import { ChoiceBox } from '../list/choice-box';
import { HistoryStore } from '../history-store';
import { LossJudge } from './loss-judge';
import { TrendFigure } from './trend-figure';
import { Wording } from '../wording';

/** Totals, bests and charts for the chosen level and mode. */
@Component({
  selector: 'app-statistics-pane',
  imports: [BarChart, ChoiceBox, TrendFigure],
  templateUrl: './statistics-pane.html',
  styleUrl: './statistics-pane.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatisticsPane {
  private readonly store = inject(HistoryStore);
  private readonly games = this.store.counted;
  private readonly words = inject(Wording);
  private readonly boards = computed(() => fairWinsByBoard(this.games()));
  private readonly losses = computed(() => lossCounts(this.games(), this.judge.verdicts()));

  protected readonly t = inject(Translator).t;
  protected readonly judge = inject(LossJudge);
  protected readonly chosenBoard = signal('');
  protected readonly hasPractice = computed(() => this.store.all().some(isPractice));
  protected readonly unjudged = computed(() => this.losses().unjudged);

  protected readonly totals = computed(() => {
    const { played, won, streak, bestStreak } = totalsOf(this.games());
    const { words } = this;
    return [
      { name: 'played', value: words.count(played) },
      { name: 'winRate', value: words.percent(won, played) },
      { name: 'streak', value: words.count(streak) },
      { name: 'bestStreak', value: words.count(bestStreak) },
    ] as const;
  });

  protected readonly boardChoices = computed(() =>
    this.boards().map(({ key, board }) => ({ value: key, text: boardName(this.t, board) })),
  );

  /** Until the player picks one, the board that was won last. */
  protected readonly board = computed(
    () =>
      this.boards().find(({ key }) => key === this.chosenBoard()) ??
      [...this.boards()].sort((a, b) => b.wins[0].endedAt - a.wins[0].endedAt).at(0),
  );

  protected readonly lossBars = computed<Bar[]>(() => {
    const losses = this.losses();
    const counts = Object.values(losses);
    const total = counts.reduce((sum, count) => sum + count);
    return (Object.keys(losses) as (keyof typeof losses)[])
      .filter((kind) => (kind === 'unjudged' ? losses[kind] : total) > 0)
      .map((kind) => ({
        label: this.t(`history.loss.${kind}`),
        share: losses[kind] / Math.max(...counts),
        text: `${this.words.count(losses[kind])} (${this.words.percent(losses[kind], total)})`,
        isHollow: kind === 'unjudged',
      }));
  });
}
