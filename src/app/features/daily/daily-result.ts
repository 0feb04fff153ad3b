import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { GameResult } from '../../add-ons/records/result-saver';
import { ResultSection } from '../../add-ons/result/result-section';
import { standingIn } from '../../core/records/standing';
import { Translator } from '../../i18n/translator';
import { DailyRecord } from './daily-record';
import { ShareResult } from './share-result';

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
}
