import { Injectable, computed, inject } from '@angular/core';
import { Translator } from '../../../i18n/translator';
import { Clock } from '../../../platform/clock';
import { BulkEdits, BulkOutcome } from '../../../storage/backup/bulk-edits';
import type { ConfirmDialog, Question } from '../../../ui/confirm-dialog';
import { Dialogs } from '../../../ui/dialogs';
import { HistoryStore } from '../history-store';
import { Wording } from '../wording';
import { Report, Transfers } from './transfers';

const OLD_AFTER_DAYS = 30;
const DAY_MS = 86_400_000;

/** Frees storage by deleting the listed games, or their old pointer paths. Both ask first. */
@Injectable()
export class CleanUps {
  private readonly edits = inject(BulkEdits);
  private readonly transfers = inject(Transfers);
  private readonly store = inject(HistoryStore);
  private readonly dialogs = inject(Dialogs);
  private readonly clock = inject(Clock);
  private readonly words = inject(Wording);
  private readonly t = inject(Translator).t;

  readonly areAvailable = computed(
    () => !this.transfers.running() && this.store.listed().length > 0,
  );

  /** Only the games that the question counted: one that ends meanwhile stays. */
  async deleteListed(): Promise<void> {
    const { t } = this;
    const ids = this.store.listed().map(({ id }) => id);
    const counted = this.words.counted(ids.length);
    const isWanted = await this.ask({
      title: t('cleanUp.deleteTitle', counted),
      text: t(this.store.isFiltered() ? 'cleanUp.deleteText' : 'cleanUp.deleteAllText'),
      yes: t('history.delete'),
    });
    if (!isWanted) return;
    await this.transfers.run('delete', async (options) =>
      this.describe('deleted', await this.edits.deleteGames(ids, options)),
    );
  }

  async dropOldPaths(): Promise<void> {
    const { t } = this;
    const before = this.clock.date().getTime() - OLD_AFTER_DAYS * DAY_MS;
    const ids = this.store.listed().flatMap(({ id, endedAt }) => (endedAt < before ? [id] : []));
    const days = OLD_AFTER_DAYS;
    if (!ids.length) {
      return this.transfers.report.set({ sentences: () => [t('cleanUp.noneOld', { days })] });
    }
    const isWanted = await this.ask({
      title: t('cleanUp.pathsTitle', this.words.counted(ids.length)),
      text: t('cleanUp.pathsText', { days }),
      yes: t('cleanUp.pathsYes'),
    });
    if (!isWanted) return;
    await this.transfers.run('paths', async (options) =>
      this.describe('dropped', await this.edits.dropPaths(ids, options)),
    );
  }

  private ask(data: Question): Promise<boolean | undefined> {
    return this.dialogs.open<ConfirmDialog, boolean>(
      import('../../../ui/confirm-dialog').then(({ ConfirmDialog }) => ConfirmDialog),
      { data, role: 'alertdialog' },
    );
  }

  private describe(what: 'deleted' | 'dropped', { games, stoppedBy }: BulkOutcome): Report {
    return {
      sentences: () => [
        ...(stoppedBy ? [this.t(`backup.error.${stoppedBy}`)] : []),
        this.t(`cleanUp.${what}`, this.words.counted(games)),
      ],
      isFault: stoppedBy === 'storage',
    };
  }
}
