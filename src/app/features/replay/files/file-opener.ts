import { DOCUMENT, Injectable, inject } from '@angular/core';
import { Router } from '@angular/router';
import { Announcer } from '../../../game/speech/announcer';
import { OpenedFiles } from './opened-files';

/** Takes the files of a picker or a drop to the page that shows them. */
@Injectable()
export class FileOpener {
  private readonly files = inject(OpenedFiles);
  private readonly router = inject(Router);
  private readonly announcer = inject(Announcer);
  private readonly document = inject(DOCUMENT);

  async open(list: FileList | null | undefined): Promise<void> {
    if (!list?.length) return;
    const opening = this.files.open(Array.from(list));
    // The button that was pressed may be about to go, and from the page the replay's keys work.
    this.document.querySelector('main')?.focus({ preventScroll: true });
    await this.router.navigate(['/replay'], { queryParamsHandling: 'preserve' });
    const count = await opening;
    if (count) this.announcer.say(({ t }) => [t('files.opened', { count })]);
  }
}
