import { Injectable, inject } from '@angular/core';
import type { SaveHead } from '../../core/records/schema';
import { CurrentGame } from '../../game';
import { SavedGames } from '../../storage/saved-games';
import { Dialogs } from '../../ui/dialogs';

/** The unfinished games other than the one on the screen. */
@Injectable({ providedIn: 'root' })
export class UnfinishedGames {
  private readonly saves = inject(SavedGames);
  private readonly current = inject(CurrentGame);
  private readonly dialogs = inject(Dialogs);

  /** The latest first. */
  async list(): Promise<SaveHead[]> {
    const heads = await this.saves.list();
    const shown = this.current.store()?.gameId();
    return heads.filter((head) => head.id !== shown && !head.discardedAt);
  }

  async show(): Promise<void> {
    const dialog = import('./unfinished-dialog').then((module) => module.UnfinishedDialog);
    const [open, data] = await Promise.all([this.dialogs.prepare(dialog), this.list()]);
    open({ data, width: '420px', maxWidth: 'calc(100vw - 16px)' });
  }
}
