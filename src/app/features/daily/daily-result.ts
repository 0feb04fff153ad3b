import { ChangeDetectionStrategy, Component, computed, effect, inject, input } from '@angular/core';
import { GameResult } from '../../add-ons/records/result-saver';
import { ResultSection } from '../../add-ons/result/result-section';
import { standingIn } from '../../core/records/standing';
import { Translator } from '../../i18n/translator';
import { DailyRecord } from './daily-record';
import { ShareResult } from './share-result';
import { MainAction } from '../../add-ons/result/main-action';
import { PlayNavigator } from '../../links/play-navigator';
import { Today } from '../../platform/today';
import { LEVELS } from '../../core/engine/levels';
import { addressOfDaily } from '../../core/variants/sources/daily';
import { nextBoard } from './next-board';

/** A daily's part of the result: the streak that it made, and the lines to share. */
@Component({
  selector: 'app-daily-result',
  imports: [ShareResult],
  template: `
    @if (result().summary.daily) {
      @if (record.streakMadeBy(result().summary); as count) {
        <b>{{ t('after.streak', { count }) }}</b>
      }
      <app-share-result
        [game]="result().game.log"
        [summary]="result().summary"
        [standing]="standing()"
      />
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 0 8px;
      align-items: center;
    }

    :host(:empty) {
      display: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyResult implements ResultSection {
  readonly result = input.required<GameResult>();

  protected readonly t = inject(Translator).t;
  protected readonly record = inject(DailyRecord);
  /** Storage may have failed to say, and this try's own hints must still show. */
  protected readonly standing = computed(
    () => this.result().standing ?? standingIn([], this.result().game.log),
  );

  constructor() {
    // Under the board there is no main action.
    const mainAction = inject(MainAction, { optional: true });
    const [navigator, today] = [inject(PlayNavigator), inject(Today).day];
    effect(() => {
      const { summary } = this.result();
      const [date, games] = [summary.daily, this.record.games()];
      if (!date || !games || summary.rival) return;
      const level = nextBoard(date, summary, games);
      // After a game that ran past midnight, Play again leads to the new day.
      if (!level || (summary.startedDay === date && date !== today()))
        return mainAction?.next.set(undefined);
      const address = addressOfDaily(LEVELS[level], date === today() ? undefined : date);
      const text = this.t('after.nextBoard', { level: this.t(`level.${level}`) });
      mainAction?.next.set({ text, take: () => navigator.go(address) });
    });
  }
}
