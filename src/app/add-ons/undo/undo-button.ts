import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Translator } from '../../i18n/translator';
import { UndoOffer } from './undo-offer';

/** Stands beside the face and takes no room, so that the board stays where it is. */
@Component({
  selector: 'app-undo-button',
  imports: [MatButton],
  template: `
    @if (offer.isOpen()) {
      <button
        matButton="filled"
        aria-keyshortcuts="Control+Z Meta+Z"
        [title]="t('undo.label') + ' (Ctrl+Z)'"
        [attr.aria-label]="t('undo.label')"
        (click)="offer.undo()"
      >
        {{ t('undo.button') }}
      </button>
    }
  `,
  styles: `
    @use 'layout';

    :host {
      --mat-button-filled-horizontal-padding: 8px;
      --mat-button-filled-container-height: 32px;
      --mat-button-filled-touch-target-size: 40px;

      position: absolute;
      inset: 10px auto 2px calc(50% + 30px);
      display: grid;
      place-items: center;
    }

    button {
      min-width: 0;
    }

    @include layout.sideways {
      @media (height >= 300px) {
        :host {
          inset: auto 0 4px;
        }
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UndoButton {
  protected readonly t = inject(Translator).t;
  protected readonly offer = inject(UndoOffer);
}
