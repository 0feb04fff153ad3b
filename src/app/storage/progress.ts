import { Injectable, inject } from '@angular/core';
import * as v from 'valibot';
import { Clock } from '../platform/clock';
import { Database, transact } from './database';
import { Reads } from './reads';
import { RecordChanges } from './record-changes';
import { FORMAT_VERSION, ProgressRow, progressSchema } from '../core/records/schema';
import { WriteQueue } from './write-queue';

/** Small facts about the player, under ids like `lesson/ID`. Reads include what is yet to store. */
@Injectable({ providedIn: 'root' })
export class Progress {
  private readonly database = inject(Database);
  private readonly reads = inject(Reads);
  private readonly queue = inject(WriteQueue);
  private readonly changes = inject(RecordChanges);
  private readonly clock = inject(Clock);
  private readonly unstored = new Map<string, ProgressRow>();

  /** Returns undefined for a row that is missing, or whose data doesn't fit the schema. */
  async get<T>(id: string, schema: v.GenericSchema<unknown, T>): Promise<T | undefined> {
    const row = this.unstored.get(id) ?? (await this.reads.attempt((db) => db.get('progress', id)));
    return this.dataOf(row, schema);
  }

  /** The data of every id that starts with `prefix`, by id. */
  async list<T>(prefix: string, schema: v.GenericSchema<unknown, T>): Promise<Map<string, T>> {
    // One may be stored, and so leave this map, while the read is under way.
    const unstored = [...this.unstored.values()];
    const rows = await this.reads.attempt((db) =>
      db.getAll('progress', IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
    );
    const found = new Map<string, T>();
    for (const row of [...(rows ?? []), ...unstored, ...this.unstored.values()]) {
      const data = row.id.startsWith(prefix) ? this.dataOf(row, schema) : undefined;
      if (data !== undefined) found.set(row.id, data);
    }
    return found;
  }

  /** The rows that this tab has yet to store. */
  waiting(): ProgressRow[] {
    return [...this.unstored.values()];
  }

  /** `data` must survive JSON, for backups. Resolves once it is stored or replaced. */
  async put(id: string, data: unknown): Promise<void> {
    await this.putQuietly(id, data);
    this.changes.notify();
  }

  /** For a row that no open page shows, so none need read again. */
  async putQuietly(id: string, data: unknown): Promise<void> {
    const updatedAt = this.clock.date().getTime();
    const row: ProgressRow = { version: FORMAT_VERSION, id, updatedAt, data };
    this.unstored.set(id, row);
    await this.queue.add({
      key: `progress/${id}`,
      run: (db) => transact(db, ['progress'], (tx) => tx.objectStore('progress').put(row)),
    });
    if (this.unstored.get(id) === row) this.unstored.delete(id);
  }

  private dataOf<T>(row: unknown, schema: v.GenericSchema<unknown, T>): T | undefined {
    const parsed = v.is(progressSchema, row) ? v.safeParse(schema, row.data) : undefined;
    return this.database.checked(row, parsed?.success ? parsed.output : undefined);
  }
}
