import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import wonIcon from '@material-symbols/svg-400/rounded/check_circle-fill.svg';
import { LEVELS, Level } from '../../core/engine/levels';
import { Standing } from '../../core/records/standing';
import { addressOfDaily, dailySlot } from '../../core/variants/sources/daily';
import { Translator } from '../../i18n/translator';
import { PlayInfo } from '../../links/play-navigator';
import { Today } from '../../platform/today';
import { FinishedGames } from '../../storage/finished-games';
import { KnownBoards } from '../../storage/known-boards';
import { Reads } from '../../storage/reads';
import { SavedGames } from '../../storage/saved-games';
import { Icon } from '../../ui/icon';
import { resultAmong, triesAt } from './daily-games';
import { DailyRecord } from './daily-record';
import { dailyWords } from './daily-report';
import { ShareResult } from './share-result';

/** One of a day's boards: how it went, and the way to it. */
@Component({
  selector: 'app-board-card',
  imports: [Icon, MatButton, RouterLink, ShareResult],
  templateUrl: './board-card.html',
  styleUrl: './board-card.scss',
  host: { role: 'listitem' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardCard {
  readonly date = input.required<string>();
  readonly level = input.required<Level>();
  /** Whether its button is the page's main one. */
  readonly leads = input.required<boolean>();

  private readonly translator = inject(Translator);
  private readonly record = inject(DailyRecord);
  private readonly boards = inject(KnownBoards);
  private readonly finished = inject(FinishedGames);
  private readonly saves = inject(SavedGames);
  private readonly failing = inject(Reads).failing;
  private readonly today = inject(Today).day;

  protected readonly t = this.translator.t;
  protected readonly wonIcon = wonIcon;

  private readonly spec = computed(() => LEVELS[this.level()]);
  private readonly slot = computed(() => dailySlot(this.date(), this.spec()));
  protected readonly result = computed(
    () => resultAmong(triesAt(this.date(), this.spec(), this.record.games() ?? [])),
    { equal: (a, b) => a?.id === b?.id },
  );
  protected readonly standing = resource({
    params: () => (this.failing() ? undefined : this.result()),
    loader: async ({ params }): Promise<Standing> => {
      const log = await this.finished.log(params.id);
      return log ? this.boards.standingOf(log, params) : { attempt: 1, sawMines: false };
    },
  });
  private readonly unfinished = resource({
    params: () => ({ slot: this.slot(), after: this.result(), failing: this.failing() }),
    loader: ({ params }) => this.saves.list(params.slot),
  });

  protected readonly action = computed(() => {
    if (this.unfinished.value()?.length) return 'resume';
    if (this.record.isUnread()) return 'open';
    const result = this.result()?.result;
    return result === 'won' ? 'view' : result ? 'again' : 'play';
  });
  protected readonly info = computed<PlayInfo>(() => ({ fresh: this.action() === 'again' }));
  /** Today's link names no date, so that a tab left on it moves on at midnight. */
  protected readonly address = computed(() =>
    addressOfDaily(this.spec(), this.date() === this.today() ? undefined : this.date()),
  );

  protected readonly story = computed(() => {
    const [result, standing] = [this.result(), this.standing.value()];
    if (this.record.isUnread() || (result && this.failing())) return this.t('storage.unread');
    if (!result || !standing) return this.t(`daily.about.${this.level()}`);
    return this.translator.join(dailyWords(this.t, result, standing));
  });
}
