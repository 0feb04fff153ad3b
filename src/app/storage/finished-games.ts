import { Injectable, inject } from '@angular/core';
import { Database, transact } from './database';
import { decodeLog, encodeLog } from './log-rows';
import { RecordChanges } from './record-changes';
import { SAVE_STORES, deleteSave } from './save-rows';
import { GameLog, GameSummary, LeaderboardKey, summarySchema } from './schema';

const LEADERBOARD_PLACES = 10;

/** Finished games. The leaderboard is a query over them, so no tab can overwrite another's. */
@Injectable({ providedIn: 'root' })
export class FinishedGames {
  private readonly database = inject(Database);
  private readonly changes = inject(RecordChanges);

  /** Turns a saved game into a finished one, all or nothing. Returns whether it was stored. */
  async finish(summary: GameSummary, log: GameLog): Promise<boolean> {
    const stored = await this.database.attempt(async (db) => {
      await transact(db, ['summaries', 'logs', ...SAVE_STORES], async (tx) => {
        await tx.objectStore('summaries').add(summary);
        await tx.objectStore('logs').add(encodeLog(log));
        await deleteSave(tx, log.id);
      });
      this.changes.notify();
      return true;
    });
    return stored === true;
  }

  summary(id: string): Promise<GameSummary | undefined> {
    return this.database.attempt(async (db) =>
      this.database.valid(summarySchema, await db.get('summaries', id)),
    );
  }

  log(id: string): Promise<GameLog | undefined> {
    return this.database.attempt(async (db) => {
      const row = await db.get('logs', id);
      return this.database.checked(row, decodeLog(row));
    });
  }

  /** The fastest wins, with ties going to the earlier game. */
  async leaderboard(key: LeaderboardKey): Promise<GameSummary[]> {
    const best: GameSummary[] = [];
    await this.database.attempt(async (db) => {
      const ranking = db.transaction('summaries').store.index('ranking');
      let cursor = await ranking.openCursor(IDBKeyRange.bound([key], [key, []]));
      for (; cursor && best.length < LEADERBOARD_PLACES; cursor = await cursor.continue()) {
        const summary = this.database.valid(summarySchema, cursor.value);
        if (summary) best.push(summary);
      }
    });
    return best;
  }

  async dailyGames(): Promise<GameSummary[]> {
    const rows = await this.database.attempt((db) => db.getAllFromIndex('summaries', 'daily'));
    return this.database.allValid(summarySchema, rows ?? []);
  }

  async rename(id: string, name: string): Promise<void> {
    await this.database.attempt(async (db) => {
      const tx = db.transaction('summaries', 'readwrite');
      const rename = async (): Promise<void> => {
        const summary = this.database.valid(summarySchema, await tx.store.get(id));
        if (summary) await tx.store.put({ ...summary, name });
      };
      await Promise.all([tx.done, rename()]);
      this.changes.notify();
    });
  }

  /** Empties these leaderboards. Their games stay in the history. */
  async clearLeaderboards(keys: readonly LeaderboardKey[]): Promise<void> {
    await this.database.attempt(async (db) => {
      const tx = db.transaction('summaries', 'readwrite');
      const clear = async (key: LeaderboardKey): Promise<unknown> => {
        const rows = await tx.store.index('ranking').getAll(IDBKeyRange.bound([key], [key, []]));
        return Promise.all(
          this.database
            .allValid(summarySchema, rows)
            .map((win) => tx.store.put({ ...win, leaderboard: undefined, unranked: 'cleared' })),
        );
      };
      await Promise.all([tx.done, ...keys.map(clear)]);
      this.changes.notify();
    });
  }
}
