import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { Translator } from '../../i18n/translator';

/** The frame of a dialog that is only read. Its text takes focus, so that keys can scroll it. */
@Component({
  selector: 'app-reading-dialog',
  imports: [MatButton, MatDialogModule],
  template: `
    <h2 mat-dialog-title>{{ heading() }}</h2>
    <mat-dialog-content tabindex="0" role="group" [attr.aria-label]="heading()"
      ><ng-content
    /></mat-dialog-content>
    <mat-dialog-actions>
      <button matButton mat-dialog-close>{{ t('action.close') }}</button>
    </mat-dialog-actions>
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReadingDialog {
  readonly heading = input.required<string>();

  protected readonly t = inject(Translator).t;
}
