import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import close from '@material-symbols/svg-400/rounded/close.svg';
import { Translator } from '../../../i18n/translator';
import { Icon } from '../../../ui/icon';
import { MessagePage } from '../../../ui/page/message-page';
import { PageFocus } from '../../../ui/page/page-focus';
import { PageTitle } from '../../../ui/page/page-title';
import { AddButton } from './adding/add-button';
import { ProgressNotice } from './adding/progress-notice';
import { FileTable } from './table/file-table';
import { FilePicker } from './file-picker';
import { OpenedFiles } from './opened-files';
import { refusalWords } from './refusal-words';
import { Viewer } from '../viewer';

/** `/replay`: an invitation to open files, and then those files. */
@Component({
  selector: 'app-files-page',
  imports: [
    AddButton,
    FilePicker,
    FileTable,
    ProgressNotice,
    Icon,
    MatButton,
    MatIconButton,
    MessagePage,
    RouterLink,
    Viewer,
  ],
  templateUrl: './files-page.html',
  styleUrl: './files-page.scss',
  host: { '[class.with-table]': 'hasTable()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FilesPage {
  protected readonly t = inject(Translator).t;
  protected readonly files = inject(OpenedFiles);
  protected readonly closeIcon = close;
  protected readonly refusalWords = refusalWords;
  /** A screen reader would read out hundreds. */
  protected readonly maxAlerts = 10;
  protected readonly hasTable = computed(() => this.files.all().length > 1);

  private readonly focus = inject(PageFocus);

  constructor() {
    inject(PageTitle).follow(() => this.t('files.title'));
  }

  protected close(): void {
    this.files.closeChosen();
    if (!this.files.chosen()) this.focus.toMain();
  }

  protected closeAll(): void {
    this.files.closeAll();
    this.focus.toMain();
  }

  protected dismiss(): void {
    this.files.dismissRefusals();
    this.focus.toMain();
  }
}
