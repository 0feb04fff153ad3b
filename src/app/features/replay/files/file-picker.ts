import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton, MatButtonAppearance } from '@angular/material/button';
import fileOpen from '@material-symbols/svg-400/rounded/file_open.svg';
import { isClutter } from '../../../core/formats/archive/entry';
import { Translator } from '../../../i18n/translator';
import { Icon } from '../../../ui/icon';
import { FileOpener } from './file-opener';

/** It offers every file, since a format is told by content and not by name. */
@Component({
  selector: 'app-file-picker',
  imports: [Icon, MatButton],
  template: `
    <button [matButton]="look()" (click)="pick(picker, false)">
      <app-icon matButtonIcon [svg]="icon" />{{ t('files.open') }}
    </button>
    <button matButton (click)="pick(picker, true)">{{ t('files.openFolder') }}</button>
    <input #picker type="file" multiple hidden (change)="take(picker)" />
  `,
  styles: ':host { display: contents; } app-icon { margin-right: 6px; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FilePicker {
  readonly look = input<MatButtonAppearance>('text');

  protected readonly t = inject(Translator).t;
  protected readonly icon = fileOpen;

  private readonly opener = inject(FileOpener);

  protected pick(picker: HTMLInputElement, isFolder: boolean): void {
    picker.toggleAttribute('webkitdirectory', isFolder);
    picker.click();
  }

  protected take(picker: HTMLInputElement): void {
    const files = Array.from(picker.files ?? []);
    // The path is empty for a file that was picked by itself.
    void this.opener.open(files.filter((file) => !isClutter(file.webkitRelativePath)));
    // Or choosing the same file again would not count as a change.
    picker.value = '';
  }
}
