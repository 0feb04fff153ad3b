import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Translator } from '../../../i18n/translator';
import { SIDE_GAMES, categoriesOf, guessTotals, lossCounts, sideKindOf, totalsOf } from './totals';
import { Bar, BarChart } from '../../../ui/charts/bar-chart';
import { ChoiceBox } from '../../../ui/choice-box';
import { HistoryStore } from '../history-store';
import { BbbvFigure } from './bbbv-figure';
import { RecordTable } from './record-table';
import { GameJudge } from './game-judge';
import { TrendFigure } from './trend-figure';
import { Wording } from '../wording';

/** Totals, records and charts for the chosen level and mode. */
@Component({
  selector: 'app-statistics-pane',
  imports: [BarChart, BbbvFigure, ChoiceBox, RecordTable, TrendFigure],
  templateUrl: './statistics-pane.html',
  styleUrl: './statistics-pane.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatisticsPane {
  private readonly store = inject(HistoryStore);
  private readonly games = this.store.counted;
  private readonly translator = inject(Translator);
  private readonly categories = computed(() => categoriesOf(this.games()));
  private readonly sums = computed(() => totalsOf(this.games()));
  private readonly losses = computed(() => lossCounts(this.games(), this.judge.verdicts()));

  protected readonly t = this.translator.t;
  protected readonly words = inject(Wording);
  protected readonly judge = inject(GameJudge);
  protected readonly chosenKey = signal('');
  protected readonly unjudged = computed(() => this.losses().unjudged);

  protected readonly totals = computed(() => {
    const { played, won, streak, bestStreak } = this.sums();
    const { words } = this;
    return [
      { name: 'played', value: words.count(played) },
      { name: 'winRate', value: words.percent(won, played) },
      { name: 'streak', value: words.count(streak) },
      { name: 'bestStreak', value: words.count(bestStreak) },
    ] as const;
  });

  /** What the totals are made of, and what they leave out. */
  protected readonly note = computed(() => {
    const { t, words } = this;
    const { played, won, abandoned } = this.sums();
    const { early } = this.store.filter();
    const apart = SIDE_GAMES.flatMap((kind) => {
      const side = totalsOf(this.store.apart().filter((game) => sideKindOf(game) === kind));
      const counts = { won: words.count(side.won), n: words.count(side.played) };
      return side.played ? [t(`history.apart.${kind}`, counts)] : [];
    });
    return this.translator.join([
      t('history.outcomes', {
        won: words.count(won),
        lost: words.count(played - won - abandoned),
        abandoned: words.count(abandoned),
      }),
      ...(early === 'all' ? [] : [t('history.earlyLeftOut', { clicks: early })]),
      ...apart,
    ]);
  });

  protected readonly luck = computed(() => {
    const { t, words } = this;
    const { games, made, survived, expected } = guessTotals(this.games(), this.judge.verdicts());
    const all = this.games().length;
    const counts = {
      n: words.count(made),
      survived: words.count(survived),
      expected: expected.toFixed(1),
    };
    // Two standard deviations, were every guess as risky as their mean.
    const chance = 2 * Math.sqrt((expected * (made - expected)) / made);
    const kind =
      Math.abs(survived - expected) <= chance ? 'usual' : survived > expected ? 'good' : 'bad';
    return this.translator.join([
      ...(made
        ? [t('history.luck.totals', counts), t(`history.luck.${kind}`)]
        : [t('history.luck.none')]),
      ...(games < all
        ? [t('history.luck.partial', { games: words.count(games), n: words.count(all) })]
        : []),
    ]);
  });

  protected readonly choices = computed(() =>
    this.categories().map(({ key, wins }) => ({ value: key, text: this.words.category(wins[0]) })),
  );

  /** Until the player picks one, the one that was won last. */
  protected readonly category = computed(
    () =>
      this.categories().find(({ key }) => key === this.chosenKey()) ??
      [...this.categories()].sort((a, b) => b.wins[0].endedAt - a.wins[0].endedAt).at(0),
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
