import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { Translator } from '../../../../i18n/translator';
import { PageFocus } from '../../../../ui/page/page-focus';
import { OpenedFiles } from '../opened-files';
import { GameAdder } from './game-adder';

/** How far reading or adding has got, and then what was added. */
@Component({
  selector: 'app-progress-notice',
  imports: [MatButton, RouterLink],
  template: `
    @if (work(); as now) {
      <div>
        <p class="work">{{ now.text }}</p>
        <progress [value]="now.share" [attr.aria-label]="now.text"></progress>
        @if (adder.job()?.kind !== 'undoing') {
          <button matButton (click)="adder.cancel(); focus.toMain()">
            {{ t('action.cancel') }}
          </button>
        }
      </div>
    } @else if (adder.report(); as report) {
      <div [class.fault]="report.isFault">
        <p>{{ translator.join(report.sentences(t)) }}</p>
        @if (report.ids?.length) {
          <a matButton routerLink="/history">{{ t('replay.yourGames') }}</a>
          <button matButton (click)="adder.undo(); focus.toMain()">
            {{ t('files.add.undo') }}
          </button>
        }
        <button matButton (click)="adder.dismiss(); focus.toMain()">
          {{ t('action.dismiss') }}
        </button>
      </div>
    }
  `,
  styles: `
    @use '../../parts';

    :host {
      display: block;
      flex: none;
      contain: inline-size;
    }

    div {
      @include parts.card;

      display: flex;
      flex-wrap: wrap;
      gap: 0 8px;
      align-items: center;
      justify-content: flex-end;
      margin: 4px 12px 8px;
      padding: 0 4px 0 14px;
    }

    .fault {
      background: var(--mat-sys-error-container);
      color: var(--mat-sys-on-error-container);
    }

    p {
      flex: 1 1 200px;
      min-width: 0;
      margin: 10px 0;
    }

    .work {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProgressNotice {
  private readonly files = inject(OpenedFiles);

  protected readonly translator = inject(Translator);
  protected readonly t = this.translator.t;
  protected readonly adder = inject(GameAdder);
  protected readonly focus = inject(PageFocus);

  protected readonly work = computed(() => {
    const [reading, job] = [this.files.reading(), this.adder.job()];
    if (reading)
      return { text: this.t('files.reading', { name: reading.name }), share: reading.share };
    return (
      job && {
        text: this.t(`files.add.${job.isWaiting ? 'waiting' : job.kind}`),
        share: job.share ?? 0,
      }
    );
  });
}
