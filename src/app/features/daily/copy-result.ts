import { Clipboard } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Announcer } from '../../add-ons/speech/announcer';
import { GameSummary } from '../../core/records/schema';
import { Standing } from '../../core/records/standing';
import { addressOfDaily } from '../../core/variants/sources/daily';
import { Translator } from '../../i18n/translator';
import { PlayNavigator } from '../../links/play-navigator';
import { untilChange } from '../../ui/signals';
import { DailyRecord } from './daily-record';
import { dailyReport } from './daily-report';

/** Copies a daily's result to share. Its parts join the row that it is in. */
@Component({
  selector: 'app-copy-result',
  imports: [MatButton],
  template: `
    <button matButton [attr.aria-describedby]="describedBy()" (click)="copy()">
      {{ t(copying() === 'done' ? 'after.copied' : 'after.copyResult') }}
    </button>
    @if (copying() === 'refused') {
      <label>
        {{ t('after.copyByHand') }}
        <textarea #text readonly rows="4" [value]="report()" (focus)="text.select()"></textarea>
      </label>
    }
  `,
  styles: `
    :host {
      display: contents;
    }

    label,
    textarea {
      box-sizing: border-box;
      width: 100%;
      font: var(--mat-sys-body-small);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CopyResult {
  readonly summary = input.required<GameSummary>();
  readonly standing = input.required<Standing>();
  readonly describedBy = input<string>();

  private readonly record = inject(DailyRecord);
  private readonly navigator = inject(PlayNavigator);
  private readonly announcer = inject(Announcer);
  private readonly clipboard = inject(Clipboard);

  protected readonly t = inject(Translator).t;
  protected readonly report = computed(() => {
    const summary = this.summary();
    const link = this.navigator.shareable(addressOfDaily(summary, summary.daily));
    return dailyReport(this.t, summary, this.standing(), this.record.streakMadeBy(summary), link);
  });
  protected readonly copying = untilChange<'done' | 'refused'>(this.report);

  protected copy(): void {
    const isCopied = this.clipboard.copy(this.report());
    this.copying.set(isCopied ? 'done' : 'refused');
    this.announcer.say(({ t }) => [t(isCopied ? 'after.copied' : 'after.copyByHand')]);
  }
}
