import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButtonToggle, MatButtonToggleModule } from '@angular/material/button-toggle';
import { Translator } from '../../../i18n/translator';
import { ClicksStore } from './clicks-store';

/** Chooses what the column beside the board is about. */
@Component({
  selector: 'app-view-switch',
  imports: [MatButtonToggleModule],
  template: `
    <!-- Not radio buttons, which would take the arrow keys from the replay. -->
    <mat-button-toggle-group multiple [attr.aria-label]="t('clicks.view')">
      <mat-button-toggle [checked]="!store.isOpen()" (change)="choose(false, $event.source)">
        {{ t('review.title') }}
      </mat-button-toggle>
      <mat-button-toggle [checked]="store.isOpen()" (change)="choose(true, $event.source)">
        {{ t('clicks.title') }}
      </mat-button-toggle>
    </mat-button-toggle-group>
  `,
  styles: `
    mat-button-toggle-group {
      --mat-button-toggle-height: 32px;

      display: flex;
    }

    mat-button-toggle {
      flex: auto;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ViewSwitch {
  protected readonly t = inject(Translator).t;
  protected readonly store = inject(ClicksStore);

  protected choose(isOpen: boolean, button: MatButtonToggle): void {
    // A second press would let it up.
    button.checked = true;
    this.store.setOpen(isOpen);
  }
}
