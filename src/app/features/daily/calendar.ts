import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  Injector,
  afterNextRender,
  computed,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import earlier from '@material-symbols/svg-400/rounded/chevron_left.svg';
import later from '@material-symbols/svg-400/rounded/chevron_right.svg';
import { Announcer } from '../../add-ons/speech/announcer';
import { LEVELS, LEVEL_NAMES } from '../../core/engine/levels';
import type { GameSummary } from '../../core/records/schema';
import { Translator } from '../../i18n/translator';
import { Today } from '../../platform/today';
import { Icon } from '../../ui/icon';
import { resultAmong, triesAt } from './daily-games';
import { DailyRecord } from './daily-record';
import { DayNames } from './day-names';
import { addMonths, columnOf, weeksAround } from './month';
import { addDays } from './streak';

/** The game is no older, and a date needs four digits in its year. */
const FIRST_DAY = '1990-01-01';

interface DayView {
  readonly date: string;
  readonly number: number;
  readonly label: string;
  readonly counts: boolean;
  /** One for each level. */
  readonly results: readonly (GameSummary['result'] | undefined)[];
}

/** A month of results. It is one tab stop, with the keys of the ARIA date grid. */
@Component({
  selector: 'app-calendar',
  imports: [Icon, MatIconButton],
  templateUrl: './calendar.html',
  styleUrl: './calendar.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Calendar {
  readonly selected = input.required<string>();
  readonly picked = output<string>();

  private readonly translator = inject(Translator);
  private readonly record = inject(DailyRecord);
  private readonly announcer = inject(Announcer);
  private readonly injector = inject(Injector);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly t = this.translator.t;
  protected readonly names = inject(DayNames);
  protected readonly today = inject(Today).day;
  protected readonly icons = { earlier, later };
  protected readonly cursor = linkedSignal(this.selected);

  private readonly month = computed(() => this.cursor().slice(0, 7));
  protected readonly isLastMonth = computed(() => this.today().startsWith(this.month()));
  protected readonly dates = computed(() =>
    weeksAround(`${this.month()}-01`, this.names.firstWeekday()),
  );
  /** Undefined stands for a day of another month. */
  protected readonly weeks = computed(() => {
    const month = this.month();
    const games = this.record.games()?.filter(({ daily }) => daily?.startsWith(month)) ?? [];
    return this.dates().map((week) =>
      week.map((date) => (date.startsWith(month) ? this.viewOf(date, games) : undefined)),
    );
  });

  protected turn(months: number): void {
    this.moveTo(addMonths(this.cursor(), months));
    const month = this.names.month(this.cursor());
    this.announcer.say(() => [month]);
  }

  protected press(event: KeyboardEvent): void {
    const day = this.cursor();
    const column = columnOf(day, this.names.firstWeekday());
    const targets: Partial<Record<string, string>> = {
      ArrowLeft: addDays(day, -1),
      ArrowRight: addDays(day, 1),
      ArrowUp: addDays(day, -7),
      ArrowDown: addDays(day, 7),
      Home: addDays(day, -column),
      End: addDays(day, 6 - column),
      PageUp: addMonths(day, -1),
      PageDown: addMonths(day, 1),
    };
    const target = targets[event.key];
    if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.moveTo(target);
    afterNextRender(() => this.host.querySelector<HTMLElement>('td [tabindex="0"]')?.focus(), {
      injector: this.injector,
    });
  }

  private moveTo(day: string): void {
    if (day >= FIRST_DAY) this.cursor.set(day < this.today() ? day : this.today());
  }

  private viewOf(date: string, games: readonly GameSummary[]): DayView {
    const { t } = this;
    const results = LEVEL_NAMES.map(
      (level) => resultAmong(triesAt(date, LEVELS[level], games))?.result,
    );
    const counts = this.record.wonDays().has(date);
    const label = this.translator.join([
      t('daily.calendar.day', { day: this.names.day(date) }),
      ...LEVEL_NAMES.flatMap((level, index) => {
        const outcome = results[index] === 'won' ? 'won' : 'tried';
        return results[index] ? t(`daily.calendar.${outcome}`, { level: t(`level.${level}`) }) : [];
      }),
      ...(counts ? [t('daily.calendar.counts')] : []),
    ]);
    return { date, number: Number(date.slice(8)), label, counts, results };
  }
}
