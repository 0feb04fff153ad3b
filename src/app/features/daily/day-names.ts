import { Injectable, computed, inject } from '@angular/core';
import { Translator } from '../../i18n/translator';

/** Firefox has neither form, and Chrome has had each in turn. */
interface LocaleWithWeeks extends Intl.Locale {
  readonly weekInfo?: { readonly firstDay: number };
  getWeekInfo?(): { readonly firstDay: number };
}

const MONDAY = 1;

/** Dates written as YYYY-MM-DD, in the words of the current language. */
@Injectable({ providedIn: 'root' })
export class DayNames {
  private readonly language = inject(Translator).language;

  /** The browser's own variety of the language, so that Britain's week starts on Monday. */
  private readonly locale = computed(() => {
    const language = this.language();
    return navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  });

  readonly firstWeekday = computed(() => {
    const locale: LocaleWithWeeks = new Intl.Locale(this.locale());
    return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
  });

  readonly day = this.naming({ weekday: 'long', month: 'long', day: 'numeric' });
  readonly month = this.naming({ year: 'numeric', month: 'long' });
  readonly weekday = this.naming({ weekday: 'long' });
  readonly initial = this.naming({ weekday: 'narrow' });

  private naming(options: Intl.DateTimeFormatOptions): (day: string) => string {
    const format = computed(
      () => new Intl.DateTimeFormat(this.locale(), { ...options, timeZone: 'UTC' }),
    );
    return (day) => format().format(new Date(day));
  }
}
