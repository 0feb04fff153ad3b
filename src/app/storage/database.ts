import { Injectable, inject } from '@angular/core';
import { IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { StorageHealth, problemWith } from '../platform/storage-health';
import { FORMAT_VERSION } from '../core/records/schema';
import type { StoreName, Stores, Transaction } from './stores';

const PATIENCE_MS = 3000;

export type Connection = IDBPDatabase<Stores>;

/** Runs `work` in one transaction, and undoes it all if any of it throws. */
export async function transact<T>(
  db: Connection,
  stores: readonly StoreName[],
  work: (tx: Transaction<'readwrite'>) => Promise<T>,
): Promise<T> {
  const tx = db.transaction(stores, 'readwrite');
  // `work` may throw before anything waits for the transaction.
  tx.done.catch(() => undefined);
  try {
    return (await Promise.all([work(tx), tx.done]))[0];
  } catch (error) {
    // A request that throws, unlike one that fails, leaves the others to commit.
    try {
      tx.abort();
    } catch {
      throw tx.error ?? error;
    }
    throw error;
  }
}

/** The one way to IndexedDB. Trouble becomes a warning on the page, never an exception. */
@Injectable({ providedIn: 'root' })
export class Database {
  private readonly health = inject(StorageHealth);
  private connection?: Promise<Connection>;

  /** Returns undefined when the work fails. Calls reach the database in the order they were made. */
  async attempt<T>(work: (db: Connection) => Promise<T>): Promise<T | undefined> {
    const connection = (this.connection ??= this.connect());
    let db: Connection | undefined;
    try {
      db = await connection;
      return await work(db);
    } catch (error) {
      // The next call opens it afresh.
      const isClosed = !db || (error as Partial<Error> | null)?.name === 'InvalidStateError';
      if (isClosed && this.connection === connection) this.connection = undefined;
      // Browsers that keep a site from storage throw all kinds of errors, but only on opening.
      this.health.reportError(error, 'database', db ? 'failing' : 'blocked');
      return undefined;
    }
  }

  /** Returns undefined for a row that is damaged or from a later version. The row itself is kept. */
  valid<T>(schema: v.GenericSchema<unknown, T>, row: unknown): T | undefined {
    return this.checked(row, v.is(schema, row) ? (row as T) : undefined);
  }

  /** Returns what a reader made of a row, and warns when that is nothing. */
  checked<T>(row: unknown, value: T | undefined): T | undefined {
    if (row !== undefined && value === undefined) {
      this.health.report(problemWith(row, FORMAT_VERSION));
    }
    return value;
  }

  allValid<T>(schema: v.GenericSchema<unknown, T>, rows: readonly unknown[]): T[] {
    return rows.filter((row): row is T => this.valid(schema, row) !== undefined);
  }

  /** Warns for as long as the database doesn't answer, as when another tab holds up an upgrade. */
  private async connect(): Promise<Connection> {
    let warned = false;
    const timer = setTimeout(() => {
      warned = true;
      this.health.report('failing', 'database');
    }, PATIENCE_MS);
    try {
      const db = await this.open();
      if (warned) this.health.recover('database');
      return db;
    } finally {
      clearTimeout(timer);
    }
  }

  private open(): Promise<Connection> {
    return openDB<Stores>('minesweeper', FORMAT_VERSION, {
      // Only empty stores are made, so an upgrade takes no longer with a large history.
      upgrade(db, from, _to, tx) {
        // If it is cut off, the opening fails too and is reported.
        tx.done.catch(() => undefined);
        if (from < 1) {
          const summaries = db.createObjectStore('summaries', { keyPath: 'id' });
          summaries.createIndex('ranking', ['leaderboard', 'timeMs', 'endedAt']);
          summaries.createIndex('daily', 'daily');
          db.createObjectStore('logs', { keyPath: 'id' });
          db.createObjectStore('saves', { keyPath: 'id' }).createIndex('slot', 'origin.slot');
        }
        if (from < 2) {
          db.createObjectStore('saveParts', { keyPath: ['id', 'from'] });
          db.createObjectStore('progress', { keyPath: 'id' });
          db.createObjectStore('importSteps', { keyPath: 'step' });
        }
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
