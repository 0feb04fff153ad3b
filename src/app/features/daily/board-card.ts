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
import { DailyRecord } from './daily-record';
import { dailyReport, dailyWords } from './daily-report';
import { DailyTries, resultAmong, triesAt } from './daily-games';
import { dailySlot } from '../../core/variants/origin';
import { addressOfDaily } from '../../core/variants/addresses';
import { PlayInfo, PlayNavigator } from '../../links/play-navigator';
import { Announcer } from '../../add-ons/speech/announcer';
import { Translator } from '../../i18n/translator';
import { copyText } from '../../platform/share';
import { Today } from '../../platform/today';
import { SavedGames } from '../../storage/saved-games';
import { Icon } from '../../ui/icon';
import { untilChange } from '../../ui/signals';

/** One of a day's boards: how it went, and the way to it. */
@Component({
  selector: 'app-board-card',
  imports: [Icon, MatButton, RouterLink],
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
  private readonly tries = inject(DailyTries);
  private readonly saves = inject(SavedGames);
  private readonly navigator = inject(PlayNavigator);
  private readonly announcer = inject(Announcer);
  private readonly today = inject(Today).day;

  protected readonly t = this.translator.t;
  protected readonly wonIcon = wonIcon;

  private readonly spec = computed(() => LEVELS[this.level()]);
  private readonly slot = computed(() => dailySlot(this.date(), this.spec()));
  protected readonly result = computed(
    () => resultAmong(triesAt(this.slot(), this.record.games() ?? [])),
    { equal: (a, b) => a?.id === b?.id },
  );
  private readonly standing = resource({
    params: this.result,
    loader: ({ params }) => this.tries.standingOf(params),
  });
  private readonly unfinished = resource({
    params: () => ({ slot: this.slot(), after: this.result() }),
    loader: ({ params }) => this.saves.list(params.slot),
  });

  protected readonly action = computed(() => {
    if (this.unfinished.value()?.length) return 'resume';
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
    if (!result || !standing) return this.t(`daily.about.${this.level()}`);
    return this.translator.join(dailyWords(this.t, result, standing));
  });

  /** Made ahead of the press, because Safari lets a page copy only during one. */
  protected readonly report = computed(() => {
    const [result, standing] = [this.result(), this.standing.value()];
    if (!result || !standing || result.result === 'abandoned') return undefined;
    const link = this.navigator.shareable(addressOfDaily(this.spec(), this.date()));
    return dailyReport(this.t, result, standing, link);
  });
  protected readonly copying = untilChange<'done' | 'refused'>(this.report);

  protected async copy(report: string): Promise<void> {
    const isCopied = await copyText(report);
    this.copying.set(isCopied ? 'done' : 'refused');
    this.announcer.say(({ t }) => [t(isCopied ? 'after.copied' : 'after.copyByHand')]);
  }
}
