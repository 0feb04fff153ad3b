import { Injectable, inject } from '@angular/core';
import { LeaderboardKey, summarySchema } from '../../core/records/schema';
import { Database, transact } from '../database';
import { RecordChanges } from '../record-changes';
import { inTurn } from '../save-rows';

/** Apart from `FinishedGames`, which is in the first load. */
@Injectable({ providedIn: 'root' })
export class LeaderboardClearer {
  private readonly database = inject(Database);
  private readonly changes = inject(RecordChanges);

  /** Empties these leaderboards. Their games stay in the history. */
  async clear(keys: readonly LeaderboardKey[]): Promise<void> {
    await this.database.attempt(async (db) => {
      await transact(db, ['summaries'], async (tx) => {
        const store = tx.objectStore('summaries');
        for (const key of keys) {
          const rows = await store.index('ranking').getAll(IDBKeyRange.bound([key], [key, []]));
          await inTurn(
            this.database
              .allValid(summarySchema, rows)
              .map(
                (win) => () => store.put({ ...win, leaderboard: undefined, unranked: 'cleared' }),
              ),
          );
        }
      });
      this.changes.notify();
    });
  }
}
