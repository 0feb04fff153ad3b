import { Injectable, inject } from '@angular/core';
import { getState } from '@ngrx/signals';
import { Result, refusalIn } from '../../core/result';
import { Clock } from '../../platform/clock';
import { DEFAULT_SETTINGS, Settings } from '../../settings/settings';
import { SettingsStore } from '../../settings/settings-store';
import { BackupError, BackupRefusal, ProgressOptions, refuse } from './backup-format';
import { BackupMerge, MergeCounts } from './backup-merge';
import { BackupReader } from './backup-reader';
import { BackupWriter } from './backup-writer';
import { Connection, Database } from '../database';
import { RecordChanges } from '../record-changes';
import { decodeLog } from '../log-rows';
import { SAVE_STORES, readSave } from '../save-rows';
import { summarySchema } from '../schema';
import { summaryPages } from '../summary-pages';

/** Each is a few frames' work at most, so the page stays alive. */
const GAMES_AT_A_TIME = 100;
const BYTES_AT_A_TIME = 2 ** 19;

export interface Exported {
  readonly file: Blob;
  readonly games: number;
  /** Rows that are damaged in storage, and so are not in the file. */
  readonly skipped: number;
}

export interface Imported extends Readonly<MergeCounts> {
  /** How many settings changed. */
  readonly settings: number;
}

/** Everything that the game stores, out to one file and back in. */
@Injectable({ providedIn: 'root' })
export class Backups {
  private readonly database = inject(Database);
  private readonly changes = inject(RecordChanges);
  private readonly settings = inject(SettingsStore);
  private readonly clock = inject(Clock);

  export(options: ProgressOptions = {}): Promise<Result<Exported, BackupError>> {
    return this.attempt((db) => this.write(db, options));
  }

  /** Merges, all or nothing. */
  import(file: Blob, options: ProgressOptions = {}): Promise<Result<Imported, BackupError>> {
    return this.attempt((db) => this.read(db, file, options));
  }

  private async attempt<T>(work: (db: Connection) => Promise<T>): Promise<Result<T, BackupError>> {
    const result = await this.database.attempt((db) =>
      work(db).then(
        (value) => ({ value }),
        (thrown) => refusalIn(BackupRefusal, thrown),
      ),
    );
    return result ?? { error: { cause: 'storage' } };
  }

  private async write(db: Connection, { signal, onProgress }: ProgressOptions): Promise<Exported> {
    const writer = new BackupWriter();
    // Saves first: a game that ends meanwhile is then in the file one way or the other.
    const tx = db.transaction(SAVE_STORES);
    const saveRows = await tx.objectStore('saves').getAll();
    const read = await Promise.all(saveRows.map((row) => readSave(tx, row)));
    const saves = read.flatMap((save, index) => this.database.checked(saveRows[index], save) ?? []);
    writer.addSaves(saves);
    const total = await db.count('summaries');
    let games = 0;
    let skipped = saveRows.length - saves.length;
    for await (const page of summaryPages(db, GAMES_AT_A_TIME)) {
      if (signal?.aborted) refuse({ cause: 'cancelled' });
      const range = IDBKeyRange.bound(page[0].id, page[page.length - 1].id);
      const logRows = await db.getAll('logs', range);
      const logs = new Map(
        logRows
          .flatMap((row) => this.database.checked(row, decodeLog(row)) ?? [])
          .map((log) => [log.id, log]),
      );
      const summaries = this.database.allValid(summarySchema, page);
      writer.addGames(summaries.map((summary) => ({ summary, log: logs.get(summary.id) })));
      games += summaries.length;
      skipped += page.length - summaries.length + logRows.length - logs.size;
      onProgress?.(games / total);
    }
    const file = writer.finish(getState(this.settings), this.clock.date());
    // A browser that has no room for a blob says so only when it is read.
    await bytesAt(file, file.size - 1).catch(() => refuse({ cause: 'storage' }));
    return { file, games, skipped };
  }

  private async read(db: Connection, file: Blob, options: ProgressOptions): Promise<Imported> {
    const reader = new BackupReader();
    const merge = new BackupMerge(db);
    let settings: Settings | undefined;
    try {
      await merge.begin();
      let writing = Promise.resolve();
      for (let start = 0; start < file.size; start += BYTES_AT_A_TIME) {
        const [bytes] = await merge.during(Promise.all([bytesAt(file, start), writing]));
        if (options.signal?.aborted) refuse({ cause: 'cancelled' });
        writing = merge.add(reader.push(bytes));
        options.onProgress?.(start / file.size);
      }
      await merge.during(writing);
      settings = reader.end();
    } catch (error) {
      await merge.abort();
      throw error;
    }
    await merge.commit();
    this.changes.notify();
    return { ...merge.counts, settings: settings ? this.restore(settings) : 0 };
  }

  /** A setting that the player has changed in this browser stays as it is. */
  private restore(backedUp: Settings): number {
    const current = getState(this.settings);
    const isDefault = (settings: Settings, key: keyof Settings): boolean =>
      JSON.stringify(settings[key]) === JSON.stringify(DEFAULT_SETTINGS[key]);
    const keys = (Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]).filter(
      (key) => isDefault(current, key) && !isDefault(backedUp, key),
    );
    if (keys.length) this.settings.change(Object.fromEntries(keys.map((k) => [k, backedUp[k]])));
    return keys.length;
  }
}

async function bytesAt(file: Blob, start: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(start, start + BYTES_AT_A_TIME).arrayBuffer());
  } catch {
    return refuse({ cause: 'unreadable' });
  }
}
