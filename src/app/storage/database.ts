import { Injectable, inject } from '@angular/core';
import { DBSchema, IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { StorageHealth, problemWith } from '../platform/storage-health';
import { FORMAT_VERSION, GameLog, GameSummary, SavedGame } from './schema';

interface Stores extends DBSchema {
  summaries: {
    key: string;
    value: GameSummary;
    indexes: { ranking: [leaderboard: string, timeMs: number, endedAt: number]; daily: string };
  };
  logs: { key: string; value: GameLog };
  saves: { key: string; value: SavedGame; indexes: { slot: string } };
}

const PATIENCE_MS = 3000;

export type Connection = IDBPDatabase<Stores>;

/** The one way to IndexedDB. Trouble becomes a warning on the page, never an exception. */
@Injectable({ providedIn: 'root' })
export class Database {
  private readonly health = inject(StorageHealth);
  private connection?: Promise<Connection>;

  /** Returns undefined when the work fails. Calls reach the database in the order they were made. */
  async attempt<T>(work: (db: Connection) => Promise<T>): Promise<T | undefined> {
    try {
      return await work(await (this.connection ??= this.connect()));
    } catch (error) {
      this.health.reportError(error);
      return undefined;
    }
  }

  /** Returns undefined for a row that is damaged or from a later version. The row itself is kept. */
  valid<T>(schema: v.GenericSchema<unknown, T>, row: unknown): T | undefined {
    if (row === undefined || v.is(schema, row)) return row as T | undefined;
    this.health.report(problemWith(row, FORMAT_VERSION));
    return undefined;
  }

  allValid<T>(schema: v.GenericSchema<unknown, T>, rows: readonly unknown[]): T[] {
    return rows.filter((row): row is T => this.valid(schema, row) !== undefined);
  }

  /** A database that never answers must not keep the board away. One that answers late is used. */
  private connect(): Promise<Connection> {
    const opening = this.open();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('IndexedDB did not open.')), PATIENCE_MS);
      opening
        .then((db) => {
          this.connection = opening;
          resolve(db);
        }, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  private open(): Promise<Connection> {
    return openDB<Stores>('minesweeper', FORMAT_VERSION, {
      upgrade(db) {
        const summaries = db.createObjectStore('summaries', { keyPath: 'id' });
        summaries.createIndex('ranking', ['leaderboard', 'timeMs', 'endedAt']);
        summaries.createIndex('daily', 'daily');
        db.createObjectStore('logs', { keyPath: 'id' });
        db.createObjectStore('saves', { keyPath: 'id' }).createIndex('slot', 'origin.slot');
      },
      // A later version in another tab is waiting to upgrade.
      blocking: (_from, _to, event) => {
        (event.target as IDBDatabase).close();
        this.connection = undefined;
      },
      // Safari drops connections in the background, and clearing site data does everywhere.
      terminated: () => (this.connection = undefined),
    });
  }
}
