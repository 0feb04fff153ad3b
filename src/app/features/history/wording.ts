import { Injectable, computed, inject } from '@angular/core';
import { dealingKey } from '../../core/engine/levels';
import { isWon } from '../../core/records/ranking';
import { GameSummary } from '../../core/records/schema';
import { wholePercent } from '../../i18n/format';
import { Translator } from '../../i18n/translator';
import { listedBoardName } from '../../ui/names/listed-board-name';
import { Sort, columnOf, isDescending } from './list/sorting';

/** Dates, counts and games as the current language writes them. */
@Injectable({ providedIn: 'root' })
export class Wording {
  private readonly translator = inject(Translator);
  private readonly formats = computed(() => {
    const language = this.translator.language();
    // The browser's own variety of the language, so that Britain gets 25 Dec and not Dec 25.
    const variety = new RegExp(`^${language}-[A-Z]{2}$`);
    const locale = navigator.languages.find((tag) => variety.test(tag)) ?? language;
    return {
      day: new Intl.DateTimeFormat(locale, { dateStyle: 'medium' }),
      hour: new Intl.DateTimeFormat(locale, { timeStyle: 'short' }),
      count: new Intl.NumberFormat(locale),
    };
  });

  day(instant: number): string {
    return this.formats().day.format(instant);
  }

  days(from: number, to: number): string {
    return this.formats().day.formatRange(from, to);
  }

  hour(instant: number): string {
    return this.formats().hour.format(instant);
  }

  count(count: number): string {
    return this.formats().count.format(count);
  }

  /** For a text with plural forms, where `count` picks the form and `n` is shown. */
  counted(count: number): { count: number; n: string } {
    return { count, n: this.count(count) };
  }

  percent(part: number, whole: number): string {
    return whole ? `${wholePercent(part / whole)}%` : '–';
  }

  /** A game's board and mode. */
  category(game: GameSummary): string {
    const { t } = this.translator;
    return `${listedBoardName(t, game)} · ${t(`mode.${dealingKey(game)}`)}`;
  }

  sort(sort: Sort): string {
    const { t } = this.translator;
    const column = t(`history.column.${columnOf(sort)}`);
    return t(isDescending(sort) ? 'history.descending' : 'history.ascending', { column });
  }

  /** Enough to tell one game from the others. */
  game(game: GameSummary): string {
    const { t } = this.translator;
    return t('history.game', {
      board: listedBoardName(t, game),
      result: this.result(game),
      day: this.day(game.endedAt),
      hour: this.hour(game.endedAt),
    });
  }

  result(game: GameSummary): string {
    const isBeaten = game.result === 'won' && !isWon(game);
    return this.translator.t(`history.result.${isBeaten ? 'cleared' : game.result}`);
  }
}
