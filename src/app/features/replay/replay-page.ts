import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { Translator } from '../../i18n/translator';
import { DropZone } from '../../ui/drop-zone';
import { FileOpener } from './files/file-opener';

/** What `/replay` and `/replay/ID` share: files can be dropped anywhere on either. */
@Component({
  selector: 'app-replay-page',
  imports: [DropZone, RouterOutlet],
  providers: [FileOpener],
  template: `
    <router-outlet />
    <app-drop-zone [label]="t('files.drop')" (dropped)="opener.drop($event)" />
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayPage {
  protected readonly t = inject(Translator).t;
  protected readonly opener = inject(FileOpener);
}
