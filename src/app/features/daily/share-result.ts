import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { ChallengeButton } from '../../add-ons/challenge/challenge-button';
import { ShareOutcome, sharedReport } from '../../add-ons/challenge/share-outcome';
import { Game } from '../../core/engine/game';
import { GameSummary } from '../../core/records/schema';
import { Standing } from '../../core/records/standing';
import { addressOfDaily } from '../../core/variants/sources/daily';
import { Translator } from '../../i18n/translator';
import { PlayNavigator } from '../../links/play-navigator';
import { DailyRecord } from './daily-record';
import { dailyReport } from './daily-report';

/** Shares a daily's result. Its parts join the row that it is in. */
@Component({
  selector: 'app-share-result',
  imports: [ChallengeButton, MatButton, ShareOutcome],
  template: `
    @if (summary().result === 'won' && game(); as game) {
      <app-challenge-button [game]="game" [summary]="summary()" [report]="report()" />
    } @else {
      <app-share-outcome #outcome />
      <button matButton [attr.aria-describedby]="describedBy()" (click)="outcome.share(shared())">
        {{ t('after.share') }}
      </button>
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareResult {
  readonly summary = input.required<GameSummary>();
  readonly standing = input.required<Standing>();
  /** With it, a win's link is a challenge. Otherwise the link leads to the day's board. */
  readonly game = input<Game>();
  readonly describedBy = input<string>();

  private readonly record = inject(DailyRecord);
  private readonly navigator = inject(PlayNavigator);

  protected readonly t = inject(Translator).t;
  protected readonly report = computed(() =>
    dailyReport(this.t, this.summary(), this.standing(), this.record.streakMadeBy(this.summary())),
  );
  protected readonly shared = computed(() => {
    const address = addressOfDaily(this.summary(), this.summary().daily);
    return sharedReport(this.report(), this.navigator.shareable(address));
  });
}
