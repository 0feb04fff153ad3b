import { Injectable, inject } from '@angular/core';
import { Router } from '@angular/router';
import { Announcer } from '../../../add-ons/speech/announcer';
import { PageFocus } from '../../../ui/page/page-focus';
import { droppedFiles } from './dropped-files';
import { OpenedFiles } from './opened-files';

/** Takes the files of a picker or a drop to the page that shows them. */
@Injectable()
export class FileOpener {
  private readonly files = inject(OpenedFiles);
  private readonly router = inject(Router);
  private readonly announcer = inject(Announcer);
  private readonly focus = inject(PageFocus);

  async drop(transfer: DataTransfer): Promise<void> {
    await this.open(await droppedFiles(transfer));
  }

  async open(list: readonly File[]): Promise<void> {
    if (!list.length) return;
    const opening = this.files.open(list);
    // The button that was pressed may be about to go, and from the page the replay's keys work.
    this.focus.toMain();
    await this.router.navigate(['/replay'], { queryParamsHandling: 'preserve' });
    const count = await opening;
    if (count) this.announcer.say(({ t }) => [t('files.opened', { count })]);
  }
}
