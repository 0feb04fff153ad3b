import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import flame from '@material-symbols/svg-400/rounded/local_fire_department-fill.svg';
import { LEVELS, LEVEL_NAMES } from '../../core/engine/levels';
import { Translator } from '../../i18n/translator';
import { problemText, readDate, readQuery } from '../../links/read-link';
import { Today } from '../../platform/today';
import { Icon } from '../../ui/icon';
import { PageTitle } from '../../ui/page/page-title';
import { BoardCard } from './board-card';
import { Calendar } from './calendar';
import { resultAmong, triesAt } from './daily-games';
import { DailyRecord } from './daily-record';
import { DayNames } from './day-names';
import { minutesToMidnight } from './month';
import { bestStreak } from './streak';
import { MatButton } from '@angular/material/button';

/** `/daily`: the streak, a day's three boards, and the calendar that picks the day. */
@Component({
  selector: 'app-daily-page',
  imports: [BoardCard, Calendar, Icon, MatButton, RouterLink],
  templateUrl: './daily-page.html',
  styleUrl: './daily-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyPage {
  private readonly translator = inject(Translator);
  private readonly router = inject(Router);
  private readonly query = toSignal(inject(ActivatedRoute).queryParams, { requireSync: true });
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');

  protected readonly t = this.translator.t;
  protected readonly record = inject(DailyRecord);
  protected readonly today = inject(Today);
  protected readonly names = inject(DayNames);
  protected readonly levels = LEVEL_NAMES;
  protected readonly flame = flame;

  private readonly link = computed(() => {
    const today = this.today.day();
    const allowed = { key: 'daily.pastDate', params: { today } } as const;
    const readPastDate = (text: string): string | undefined => {
      const date = readDate(text);
      return date && date <= today ? date : undefined;
    };
    return readQuery(this.query(), (parts) =>
      parts.has('date') ? parts.read('date', allowed, readPastDate) : today,
    );
  });

  protected readonly problem = computed(() => {
    const link = this.link();
    return 'error' in link && problemText(this.translator, link.error);
  });
  protected readonly date = computed(() => {
    const link = this.link();
    return 'error' in link ? this.today.day() : link.value;
  });
  protected readonly best = computed(() => bestStreak(this.record.wonDays()));
  protected readonly wait = computed(() => {
    const minutes = minutesToMidnight(this.today.now());
    return this.t('daily.wait', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  });
  protected readonly advice = computed(() => {
    if (this.date() !== this.today.day()) return this.t('daily.past');
    if (this.record.isUnread()) return '';
    return this.t(this.record.isTodayDone() ? 'daily.done' : 'daily.toDo');
  });
  /** The easiest board that is still to win. */
  protected readonly next = computed(() =>
    LEVEL_NAMES.find((level) => {
      const tries = triesAt(this.date(), LEVELS[level], this.record.games() ?? []);
      return resultAmong(tries)?.result !== 'won';
    }),
  );

  constructor() {
    inject(PageTitle).follow(() => this.t('mode.daily'));
  }

  protected async pick(day: string): Promise<void> {
    await this.router.navigate([], {
      queryParams: { date: day === this.today.day() ? null : day },
      queryParamsHandling: 'merge',
      replaceUrl: true,
    });
    // On a phone the day's boards may have scrolled out of sight.
    this.heading().nativeElement.focus();
  }
}
