import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router, RouterLink } from '@angular/router';
import done from '@material-symbols/svg-400/rounded/check_circle-fill.svg';
import flame from '@material-symbols/svg-400/rounded/local_fire_department.svg';
import { filter, map } from 'rxjs';
import { DailyRecord } from '../features/daily/daily-record';
import { addressOfSize } from '../core/variants/addresses';
import { WayBack } from '../links/way-back';
import { Translator } from '../i18n/translator';
import { SettingsStore } from '../settings/settings-store';
import { Icon } from '../ui/icon';

/** The pages that belong to each section. The first match counts. */
const PAGES = Object.entries({
  daily: /^(\/play)?\/daily\b/,
  play: /^\/(play|race)\b/,
  learn: /^\/(learn|train|analyse|coach)\b/,
  history: /^\/(history|replay)\b/,
});

const sectionOf = (url: string): string | undefined =>
  PAGES.find(([, pages]) => pages.test(url))?.[0];

/** The row of places: Play, Daily with its streak, Learn and History. */
@Component({
  selector: 'app-page-links',
  imports: [Icon, RouterLink],
  templateUrl: './page-links.html',
  styleUrl: './page-links.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PageLinks {
  protected readonly t = inject(Translator).t;
  protected readonly daily = inject(DailyRecord);
  protected readonly icons = { done, flame };

  private readonly router = inject(Router);
  private readonly wayBack = inject(WayBack);
  private readonly settings = inject(SettingsStore);

  private readonly url = toSignal(
    this.router.events.pipe(
      filter((event) => event instanceof NavigationEnd),
      map(() => this.router.url),
    ),
    { initialValue: this.router.url },
  );

  /** The game that this tab showed last, unless that was a daily, which has its own section. */
  protected readonly playUrl = computed(() => {
    const url = this.wayBack.url();
    if (sectionOf(url.toString()) !== 'daily') return url;
    const { path, query } = addressOfSize(this.settings.lastBoard());
    return this.router.createUrlTree([path], { queryParams: query });
  });

  protected readonly dailyLabel = computed(() => {
    if (!this.daily.games()) return this.t('pages.daily');
    const key = this.daily.isTodayDone() ? 'pages.dailyDone' : 'pages.dailyToDo';
    return this.t(key, { streak: this.daily.streak() });
  });

  protected current(section: string): true | null {
    return sectionOf(this.url()) === section || null;
  }
}
