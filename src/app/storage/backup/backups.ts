import { Injectable, inject } from '@angular/core';
import { getState } from '@ngrx/signals';
import { uniqBy } from 'es-toolkit';
import { Result } from '../../core/result';
import { Clock } from '../../platform/clock';
import { DEFAULT_SETTINGS, Settings } from '../../settings/settings';
import { SettingsStore } from '../../settings/settings-store';
import { Connection, Database } from '../database';
import { decodeLog } from '../log-rows';
import { RecordChanges } from '../record-changes';
import { SAVE_STORES, readSave } from '../save-rows';
import { progressSchema, summarySchema } from '../../core/records/schema';
import { summaryPages } from '../summary-pages';
import {
  BackupError,
  BackupGame,
  ProgressOptions,
  refuse,
  refuseIfCancelled,
} from './backup-format';
import { BackupMerge, MergeCounts } from './backup-merge';
import { BackupReader } from './backup-reader';
import { memorySink } from './backup-sinks';
import { BackupWriter } from './backup-writer';
import { ImportJournal } from './import-journal';
import { LongJobs } from './long-jobs';
import { isSameEnding } from './second-endings';
import { FinishedGames } from '../finished-games';
import { Progress } from '../progress';
import { SavedGames } from '../saved-games';

/** Each is a few frames' work at most, so the page stays alive. */
const GAMES_AT_A_TIME = 100;
const BYTES_AT_A_TIME = 2 ** 19;
/** These suit one screen and the hand that holds it, so an import leaves them alone. */
const DEVICE_SETTINGS: readonly (keyof Settings)[] = [
  'cellSize',
  'wholeWidth',
  'turnBoards',
  'overview',
  'thumb',
  'menusOnly',
  'speedPanel',
];

interface ExportOptions extends ProgressOptions {
  /** The finished games to write. All of them, without it. */
  readonly ids?: ReadonlySet<string>;
}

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

/** `isPartlyStored` when storage refused the undo too. The journal finishes that later. */
type ImportOutcome = Result<Imported, BackupError> & { readonly isPartlyStored?: true };

/** Everything that the game stores, out to one file and back in. */
@Injectable({ providedIn: 'root' })
export class Backups {
  private readonly database = inject(Database);
  private readonly jobs = inject(LongJobs);
  private readonly journal = inject(ImportJournal);
  private readonly changes = inject(RecordChanges);
  private readonly settings = inject(SettingsStore);
  private readonly finished = inject(FinishedGames);
  private readonly saves = inject(SavedGames);
  private readonly progress = inject(Progress);
  private readonly clock = inject(Clock);

  async export(options: ExportOptions = {}): Promise<Result<Exported, BackupError>> {
    const total = options.ids?.size ?? (await this.database.attempt((db) => db.count('summaries')));
    return this.jobs.run(options, (db) => this.write(db, total || 1, options));
  }

  /** Only what this tab has yet to store, for when storage can't even be read. */
  exportWaiting(): Blob {
    const writer = new BackupWriter();
    const parts = [
      writer.start(getState(this.settings), this.clock.date()),
      writer.games(this.amended(this.finished.waiting())),
      writer.end({ saves: this.saves.waiting(), progress: this.progress.waiting() }),
    ];
    return new Blob(parts, { type: 'application/json' });
  }

  /** Merges, all or nothing. */
  async import(file: Blob, options: ProgressOptions = {}): Promise<ImportOutcome> {
    let merge: BackupMerge | undefined;
    let isUndone = true;
    const result = await this.jobs.run(
      options,
      (db) => this.read(file, (merge = new BackupMerge(db, this.journal)), options),
      async () => void (isUndone = (await this.journal.undo()) || !merge?.hasStored),
    );
    return isUndone ? result : { ...result, isPartlyStored: true };
  }

  private async write(db: Connection, total: number, options: ExportOptions): Promise<Exported> {
    const [writer, sink] = [new BackupWriter(), memorySink()];
    // Before the reading, since any of these may be stored while it is under way.
    const waiting = { saves: this.saves.waiting(), progress: this.progress.waiting() };
    let waitingGames = options.ids ? [] : this.finished.waiting();
    // Saves first: a game that ends meanwhile is then in the file one way or the other.
    const tx = db.transaction(SAVE_STORES);
    const saveRows = await tx.objectStore('saves').getAll();
    const read = await Promise.all(saveRows.map((row) => readSave(tx, row)));
    const saves = read.flatMap((save, index) => this.database.checked(saveRows[index], save) ?? []);
    const progressRows = await db.getAll('progress');
    const progress = this.database.allValid(progressSchema, progressRows);
    let games = 0;
    let skipped = saveRows.length - saves.length + progressRows.length - progress.length;
    await sink.write(writer.start(getState(this.settings), this.clock.date()));
    for await (const page of summaryPages(db, GAMES_AT_A_TIME)) {
      refuseIfCancelled(options);
      const isWanted = ({ id }: { id: string }): boolean => options.ids?.has(id) ?? true;
      const range = IDBKeyRange.bound(page[0].id, page[page.length - 1].id);
      const logRows = (await db.getAll('logs', range)).filter(isWanted);
      const logs = new Map(
        logRows
          .flatMap((row) => this.database.checked(row, decodeLog(row)) ?? [])
          .map((log) => [log.id, log]),
      );
      const rows = page.filter(isWanted);
      const summaries = this.database.allValid(summarySchema, rows);
      await sink.write(
        writer.games(
          this.amended(summaries.map((summary) => ({ summary, log: logs.get(summary.id) }))),
        ),
      );
      waitingGames = waitingGames.filter(
        ({ summary }) =>
          !summaries.some((row) => row.id === summary.id && isSameEnding(row, summary)),
      );
      games += summaries.length;
      skipped += rows.length - summaries.length + logRows.length - logs.size;
      options.onProgress?.(games / total);
    }
    await sink.write(writer.games(this.amended(waitingGames)));
    await sink.write(
      writer.end({
        saves: uniqBy([...waiting.saves, ...saves], ({ id }) => id),
        progress: uniqBy([...waiting.progress, ...progress], ({ id }) => id),
      }),
    );
    return { file: await sink.close(), games: games + waitingGames.length, skipped };
  }

  private amended(games: readonly BackupGame[]): BackupGame[] {
    return games.map((game) => ({ ...game, summary: this.finished.amended(game.summary) }));
  }

  private async read(file: Blob, merge: BackupMerge, options: ProgressOptions): Promise<Imported> {
    const reader = new BackupReader();
    await merge.begin();
    for (let start = 0; start < file.size; start += BYTES_AT_A_TIME) {
      const hadStored = merge.hasStored;
      await merge.add(reader.push(await bytesAt(file, start)));
      // From now on other tabs watch the journal, in case this one is closed.
      if (merge.hasStored && !hadStored) this.changes.notify();
      options.onProgress?.(start / file.size);
      refuseIfCancelled(options);
    }
    const settings = reader.end();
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
      (key) =>
        !DEVICE_SETTINGS.includes(key) && isDefault(current, key) && !isDefault(backedUp, key),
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
