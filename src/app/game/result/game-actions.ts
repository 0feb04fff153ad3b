import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { hadHelp } from '../live-game';
import { Announcer } from '../speech/announcer';
import { addressOfBoard } from '../links/addresses';
import { PlayNavigator } from '../links/play-navigator';
import { GameResult } from '../saving/result-saver';
import { GameStore } from '../game-store';
import { formatSeconds } from '../../i18n/format';
import { Translator } from '../../i18n/translator';

/** What can be done with a finished game. */
@Component({
  selector: 'app-game-actions',
  imports: [MatButton, RouterLink],
  template: `
    @if (result().stored) {
      <a matButton [routerLink]="['/replay', result().summary.id]">{{ t('after.replay') }}</a>
    }
    <button matButton (click)="store.retry()">{{ t('after.retry') }}</button>
    <button matButton (click)="copyLink()">{{ t('after.copyLink') }}</button>
    @if (result().summary.daily; as date) {
      <button matButton (click)="copyResult(date)">{{ t('after.copyResult') }}</button>
    }
    @if (copied(); as copied) {
      <p>{{ t(copied.ok ? 'after.copied' : 'after.copyByHand') }}</p>
      @if (!copied.ok) {
        <textarea
          #text
          readonly
          rows="3"
          [attr.aria-label]="t('after.copyByHand')"
          [value]="copied.text"
          (focus)="text.select()"
        ></textarea>
      }
    }
  `,
  styles: `
    :host {
      --mat-button-text-touch-target-size: 36px;
      --mat-button-text-container-height: 36px;

      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: var(--actions-align, center);
    }

    p {
      margin: 0 12px;
      color: var(--mat-sys-on-surface-variant);
    }

    textarea {
      width: 100%;
      margin: 4px 12px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameActions {
  readonly result = input.required<GameResult>();

  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
  protected readonly copied = signal<{ text: string; ok: boolean } | undefined>(undefined);

  private readonly navigator = inject(PlayNavigator);
  private readonly announcer = inject(Announcer);

  protected copyLink(): void {
    void this.copy(this.navigator.shareable(addressOfBoard(this.result().game.log)));
  }

  /** It gives away nothing of the board. */
  protected copyResult(date: string): void {
    const { t } = this;
    const { summary, game, streak, attempt = 1 } = this.result();
    const lines = [
      t('after.dailyTitle', { date }),
      t(`after.daily.${summary.result}`, {
        time: formatSeconds(summary.timeMs),
        percent: Math.floor((100 * summary.solvedBbbv) / summary.bbbv),
      }),
      attempt > 1 && t('after.attempt', { attempt }),
      hadHelp(game) && t('after.withHints'),
      streak && t('after.streak', { count: streak }),
      this.navigator.shareable({ path: '/play/daily', query: { date } }),
    ];
    void this.copy(lines.filter(Boolean).join('\n'));
  }

  private async copy(text: string): Promise<void> {
    let ok = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // The player refused, or the host is plain HTTP, which has no clipboard.
      ok = false;
    }
    this.copied.set({ text, ok });
    this.announcer.say(({ t }) => [t(ok ? 'after.copied' : 'after.copyByHand')]);
  }
}
