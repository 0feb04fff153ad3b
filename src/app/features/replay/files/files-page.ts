import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  inject,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import close from '@material-symbols/svg-400/rounded/close.svg';
import { Translator } from '../../../i18n/translator';
import { Icon } from '../../../ui/icon';
import { MessagePage } from '../../../ui/message-page';
import { PageFocus } from '../../../ui/page-focus';
import { PageTitle } from '../../../ui/page-title';
import { FilePicker } from './file-picker';
import { OpenedFiles } from './opened-files';
import { refusalWords } from './refusal-words';
import { Viewer } from '../viewer';

/** `/replay`: an invitation to open files, and then those files. */
@Component({
  selector: 'app-files-page',
  imports: [FilePicker, Icon, MatButton, MatIconButton, MessagePage, RouterLink, Viewer],
  templateUrl: './files-page.html',
  styleUrl: './files-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FilesPage {
  protected readonly t = inject(Translator).t;
  protected readonly files = inject(OpenedFiles);
  protected readonly closeIcon = close;
  protected readonly refusalWords = refusalWords;

  private readonly focus = inject(PageFocus);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    inject(PageTitle).follow(() => this.t('files.title'));
    afterRenderEffect(() => {
      this.files.shown();
      const tab = this.host.querySelector('.files [aria-pressed="true"]');
      tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
  }

  protected close(): void {
    this.files.closeShown();
    if (!this.files.shown()) this.focus.toMain();
  }

  protected dismiss(): void {
    this.files.dismissRefusals();
    this.focus.toMain();
  }
}
