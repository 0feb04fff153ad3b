import { Injectable, inject } from '@angular/core';
import { Result, errorIn } from '../../core/result';
import { Connection, Database } from '../database';
import { BackupError, BadBackup, ProgressOptions } from './backup-format';
import { ImportJournal } from './import-journal';

/** Work on the whole history. One tab does it at a time, so none builds on half an import. */
@Injectable({ providedIn: 'root' })
export class LongJobs {
  private readonly database = inject(Database);
  private readonly journal = inject(ImportJournal);

  /** `onFailure` runs while it is still this tab's turn. */
  async run<T>(
    { signal, onWaiting }: ProgressOptions,
    work: (db: Connection) => Promise<T>,
    onFailure?: () => Promise<void>,
  ): Promise<Result<T, BackupError>> {
    const release = await this.journal.takeTurn(signal, () => onWaiting?.(true));
    onWaiting?.(false);
    if (!release) return { error: { cause: 'cancelled' } };
    try {
      const result = await this.database.attempt((db) =>
        work(db).then(
          (value) => ({ value }),
          (thrown) => errorIn(BadBackup, thrown),
        ),
      );
      if (!result || 'error' in result) await onFailure?.();
      return result ?? { error: { cause: 'storage' } };
    } finally {
      release();
    }
  }
}
