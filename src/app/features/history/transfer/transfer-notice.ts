import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Translator } from '../../../i18n/translator';
import { Transfers } from './transfers';

/** The progress of a long job, and then how it went. */
@Component({
  selector: 'app-transfer-notice',
  imports: [MatButton],
  template: `
    <div [class.notice]="transfers.running() || transfers.report()" [class.fault]="fault()">
      <p role="status">{{ status() }}</p>
      @if (fault(); as message) {
        <p role="alert">{{ message }}</p>
      }
      @if (transfers.running()) {
        <progress [value]="transfers.progress()" [attr.aria-label]="status()"></progress>
        <button matButton (click)="transfers.cancel()">{{ t('action.cancel') }}</button>
      } @else if (transfers.report()) {
        <button matButton (click)="transfers.report.set(undefined)">
          {{ t('action.dismiss') }}
        </button>
      }
    </div>
  `,
  styles: `
    @use '../parts';

    @include parts.notice;

    p {
      margin: 0;
    }

    progress {
      flex: 1;
      min-width: 0;
      margin-left: 12px;
    }

    button {
      flex: none;
      margin-left: auto;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TransferNotice {
  private readonly translator = inject(Translator);

  protected readonly t = this.translator.t;
  protected readonly transfers = inject(Transfers);

  protected status(): string {
    const job = this.transfers.running();
    if (job) return this.t(`backup.running.${this.transfers.isWaiting() ? 'waiting' : job}`);
    return this.transfers.report()?.isFault ? '' : this.words();
  }

  protected fault(): string {
    return this.transfers.report()?.isFault ? this.words() : '';
  }

  private words(): string {
    return this.translator.join(this.transfers.report()?.sentences() ?? []);
  }
}
