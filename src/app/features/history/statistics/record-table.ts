import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { bbbvPerSecond, efficiency } from '../../../core/engine/statistics/statistics';
import { formatSeconds } from '../../../i18n/format';
import { Translator } from '../../../i18n/translator';
import { NoFlagFacts } from '../../../storage/records/no-flag-facts';
import { MEASURES, Measure, RecordKind, bestOf } from '../../../core/records/ranking';
import { GameSummary } from '../../../core/records/schema';
import { Wording } from '../wording';
import { Category, latestForm } from './totals';

const TEXTS: Readonly<Record<Measure, (win: GameSummary) => string>> = {
  time: ({ timeMs }) => formatSeconds(timeMs),
  speed: (win) => bbbvPerSecond(win).toFixed(2),
  efficiency: (win) => `${Math.round(efficiency(win) * 100)}%`,
};

/** The records of one board and mode, each a link to its replay. */
@Component({
  selector: 'app-record-table',
  imports: [RouterLink],
  templateUrl: './record-table.html',
  styleUrl: './record-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RecordTable {
  readonly category = input.required<Category>();

  private readonly facts = inject(NoFlagFacts);
  /** Idle unless some wins were stored without saying whether they had flags. */
  private readonly completed = resource({
    params: () => {
      const { wins } = this.category();
      return wins.some(({ noFlag }) => noFlag === undefined) ? wins : undefined;
    },
    loader: ({ params, abortSignal }) => this.facts.complete(params, abortSignal),
  });

  protected readonly t = inject(Translator).t;
  protected readonly words = inject(Wording);
  protected readonly isLearning = this.completed.isLoading;
  protected readonly form = computed(() => latestForm(this.category().games));
  protected readonly rows = computed(() =>
    MEASURES.map((measure) => ({
      measure,
      records: [false, true].map((noFlag) => this.record({ measure, noFlag })),
    })),
  );

  private record(kind: RecordKind): Record<'id' | 'value' | 'day' | 'label', string> | undefined {
    if (kind.noFlag && this.isLearning()) return undefined;
    const win = bestOf(this.completed.value() ?? this.category().wins, kind);
    if (!win) return undefined;
    const value = TEXTS[kind.measure](win);
    const name = this.t(`history.${kind.noFlag ? 'bestNoFlag' : 'best'}.${kind.measure}`);
    return { id: win.id, value, day: this.words.day(win.endedAt), label: `${name} ${value}` };
  }
}
