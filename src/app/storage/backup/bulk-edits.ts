import { Injectable, inject } from '@angular/core';
import { chunk } from 'es-toolkit';
import { transact } from '../database';
import { decodeLog, encodeLog } from '../log-rows';
import { RecordChanges } from '../record-changes';
import type { Transaction } from '../stores';
import { ProgressOptions, refuseIfCancelled } from './backup-format';
import { LongJobs } from './long-jobs';

/** Other tabs wait for one transaction, so each is short. */
const GAMES_AT_A_TIME = 100;

export interface BulkOutcome {
  /** How many were changed. They stay changed if the work stops. */
  readonly games: number;
  readonly stoppedBy?: 'cancelled' | 'storage';
}

/** Changes many finished games, to free storage. */
@Injectable({ providedIn: 'root' })
export class BulkEdits {
  private readonly jobs = inject(LongJobs);
  private readonly changes = inject(RecordChanges);

  deleteGames(ids: readonly string[], options: ProgressOptions = {}): Promise<BulkOutcome> {
    return this.edit(ids, options, async (tx, id) => {
      if (!(await tx.objectStore('summaries').getKey(id))) return false;
      await tx.objectStore('summaries').delete(id);
      await tx.objectStore('logs').delete(id);
      return true;
    });
  }

  dropPaths(ids: readonly string[], options: ProgressOptions = {}): Promise<BulkOutcome> {
    return this.edit(ids, options, async (tx, id) => {
      const row = await tx.objectStore('logs').get(id);
      const log = row?.path?.length ? decodeLog(row) : undefined;
      if (log) await tx.objectStore('logs').put(encodeLog({ ...log, path: [] }));
      return log !== undefined;
    });
  }

  /** `change` returns whether there was anything to change. */
  private async edit(
    ids: readonly string[],
    options: ProgressOptions,
    change: (tx: Transaction<'readwrite'>, id: string) => Promise<boolean>,
  ): Promise<BulkOutcome> {
    let games = 0;
    const batches = chunk(ids, GAMES_AT_A_TIME);
    const result = await this.jobs.run(options, async (db) => {
      for (const [index, batch] of batches.entries()) {
        refuseIfCancelled(options);
        const changed = await transact(db, ['summaries', 'logs'], (tx) =>
          Promise.all(batch.map((id) => change(tx, id))),
        );
        games += changed.filter(Boolean).length;
        options.onProgress?.((index + 1) / batches.length);
      }
    });
    if (games) this.changes.notify();
    if ('value' in result) return { games };
    return { games, stoppedBy: result.error.cause === 'cancelled' ? 'cancelled' : 'storage' };
  }
}
