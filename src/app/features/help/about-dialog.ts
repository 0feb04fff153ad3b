import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { version } from '../../../../package.json';
import { Translator } from '../../i18n/translator';
import { ReadingDialog } from './reading-dialog';

@Component({
  selector: 'app-about-dialog',
  imports: [ReadingDialog],
  template: `
    <app-reading-dialog [heading]="t('about.title')">
      <img src="icons/icon.svg" alt="" width="64" height="64" />
      <p>{{ t('about.version', { version }) }}</p>
      <p>{{ t('about.privacy') }}</p>
      <p>{{ t('about.credits') }}</p>
    </app-reading-dialog>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AboutDialog {
  protected readonly t = inject(Translator).t;
  protected readonly version = version;
}
