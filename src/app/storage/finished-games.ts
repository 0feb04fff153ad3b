import { Injectable, inject } from '@angular/core';
import { omit } from 'es-toolkit/object/omit';
import { v4 as newId } from 'uuid';
import { Connection, Database, transact } from './database';
import { decodeLog, encodeLog } from './log-rows';
import { noteNewest } from './newest/note-newest';
import { Reads } from './reads';
import { RecordChanges } from './record-changes';
import { SAVE_STORES, deleteSave, inTurn } from './save-rows';
import { isOneClick } from '../core/records/ranking';
import { GameLog, GameSummary, LeaderboardKey, summarySchema } from '../core/records/schema';
import type { LogRow, StoreName } from './stores';
import { WriteQueue } from './write-queue';

const LEADERBOARD_SIZE = 10;
const GAME_STORES: readonly StoreName[] = ['summaries', 'logs', ...SAVE_STORES];

const resultKey = (id: string): string => `result/${id}`;

interface Finished {
  readonly summary: GameSummary;
  readonly log: GameLog;
}

/** Finished games. The leaderboard is a query over them, so no tab can overwrite another's. */
@Injectable({ providedIn: 'root' })
export class FinishedGames {
  private readonly database = inject(Database);
  private readonly reads = inject(Reads);
  private readonly queue = inject(WriteQueue);
  private readonly changes = inject(RecordChanges);
  private readonly unstored = new Map<string, Finished>();
  private readonly amendments = new Map<string, Partial<GameSummary>>();

  /**
   * Turns a saved game into a finished one, all or nothing. Resolves once that is done, however
   * late, with the summary as stored, or with undefined if the same game is finished again first.
   */
  async finish(summary: GameSummary, log: GameLog): Promise<GameSummary | undefined> {
    const row = encodeLog(log);
    this.unstored.set(summary.id, { summary, log });
    const stored = await this.queue.add({
      key: resultKey(summary.id),
      // A reload just after a restart is no cause to warn.
      stake: summary.result === 'abandoned' ? undefined : 'a whole game',
      run: (db) =>
        addGame(db, summary, row).catch((error: unknown) => {
          if ((error as Partial<Error> | null)?.name !== 'ConstraintError') throw error;
          return addSecondEnding(db, summary, row);
        }),
    });
    if (!stored) return undefined;
    this.unstored.delete(summary.id);
    this.changes.notify();
    return stored;
  }

  /** The games that this tab has yet to store. */
  waiting(): Finished[] {
    return [...this.unstored.values()];
  }

  /** With the changes, such as a name, that this tab has yet to store. */
  amended(summary: GameSummary): GameSummary {
    return { ...summary, ...this.amendments.get(summary.id) };
  }

  summary(id: string): Promise<GameSummary | undefined> {
    return this.reads.attempt(async (db) =>
      this.database.valid(summarySchema, await db.get('summaries', id)),
    );
  }

  log(id: string): Promise<GameLog | undefined> {
    return this.reads.attempt(async (db) => {
      const row = await db.get('logs', id);
      return this.database.checked(row, decodeLog(row));
    });
  }

  /** The fastest wins, with ties going to the earlier game. */
  async leaderboard(key: LeaderboardKey): Promise<GameSummary[]> {
    const best: GameSummary[] = [];
    await this.reads.attempt(async (db) => {
      const ranking = db.transaction('summaries').store.index('ranking');
      let cursor = await ranking.openCursor(IDBKeyRange.bound([key], [key, []]));
      for (; cursor && best.length < LEADERBOARD_SIZE; cursor = await cursor.continue()) {
        const summary = this.database.valid(summarySchema, cursor.value);
        if (summary && !isOneClick(summary)) best.push(summary);
      }
    });
    return best;
  }

  async dailyGames(): Promise<GameSummary[]> {
    const rows = await this.reads.attempt((db) => db.getAllFromIndex('summaries', 'daily'));
    return this.database.allValid(summarySchema, rows ?? []);
  }

  rename(id: string, name: string): Promise<void> {
    return this.amend(id, 'name', name);
  }

  /** Resolves once it is stored, which for a game that is yet to be stored is after that. */
  async amend<Key extends 'name' | 'unranked'>(
    id: string,
    key: Key,
    value: GameSummary[Key],
  ): Promise<void> {
    const amendment = { ...this.amendments.get(id), [key]: value };
    this.amendments.set(id, amendment);
    await this.queue.add({
      key: `${key}/${id}`,
      after: resultKey(id),
      run: (db) =>
        transact(db, ['summaries'], async (tx) => {
          const store = tx.objectStore('summaries');
          const summary = this.database.valid(summarySchema, await store.get(id));
          if (summary) await store.put({ ...summary, [key]: value });
        }),
    });
    if (this.amendments.get(id) === amendment) this.amendments.delete(id);
    this.changes.notify();
  }
}

function addGame(db: Connection, summary: GameSummary, log: LogRow): Promise<GameSummary> {
  noteNewest([summary]);
  return transact(db, GAME_STORES, async (tx) => {
    const writing = inTurn([
      () => tx.objectStore('summaries').add(summary),
      () => tx.objectStore('logs').add(log),
      () => deleteSave(tx, summary.id),
    ]);
    // Without waiting for a reply, so that a game won just before a reload still lands.
    tx.commit?.();
    await writing;
    return summary;
  });
}

/** For a game whose id is taken: it was given up and brought back, or another tab ended it too. */
function addSecondEnding(db: Connection, summary: GameSummary, log: LogRow): Promise<GameSummary> {
  return transact(db, GAME_STORES, async (tx) => {
    const first = await tx.objectStore('summaries').get(summary.id);
    const isSame = first?.endedAt === summary.endedAt && first.timeMs === summary.timeMs;
    // The other ending may have shown the mines, so this one can't place.
    const second: GameSummary =
      isSame || first?.result === 'abandoned'
        ? summary
        : {
            ...omit(summary, ['leaderboard']),
            id: newId(),
            tryId: summary.tryId ?? summary.id,
            unranked: summary.unranked ?? 'retry',
          };
    noteNewest([second]);
    await tx.objectStore('summaries').put(second);
    await tx.objectStore('logs').put({ ...log, id: second.id });
    await deleteSave(tx, summary.id);
    return second;
  });
}
