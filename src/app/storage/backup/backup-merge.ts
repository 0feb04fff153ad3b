import { BackupRows } from './backup-reader';
import { Connection } from '../database';
import { decodeHead } from '../save-rows';
import { SaveHead, SavedGame } from '../schema';

export interface MergeCounts {
  /** Finished games that were new here. */
  added: number;
  /** Finished games that were here already. */
  known: number;
  /** Unfinished games that were new here, or further on than here. */
  saves: number;
}

/** Adds a backup's rows to the database in one transaction. Only a stale save is ever replaced. */
export class BackupMerge {
  readonly counts: MergeCounts = { added: 0, known: 0, saves: 0 };

  private readonly tx;
  private readonly done: Promise<void>;
  private summaries = new Set<string>();
  private logs = new Set<string>();
  private saves = new Map<string, unknown>();

  constructor(db: Connection) {
    this.tx = db.transaction(['summaries', 'logs', 'saves'], 'readwrite');
    this.done = this.tx.done;
    // A failure reaches the caller through whichever request it is awaiting.
    this.done.catch(() => undefined);
  }

  async begin(): Promise<void> {
    this.summaries = new Set(await this.tx.objectStore('summaries').getAllKeys());
    this.logs = new Set(await this.tx.objectStore('logs').getAllKeys());
    const saves = await this.tx.objectStore('saves').getAll();
    this.saves = new Map(saves.map((save) => [save.id, save]));
  }

  /** A transaction commits as soon as it is idle, so this keeps it busy during other work. */
  async during<T>(work: Promise<T>): Promise<T> {
    let isSettled = false;
    const settle = (): boolean => (isSettled = true);
    work.then(settle, settle);
    while (!isSettled) await this.tx.objectStore('saves').getKey('');
    return work;
  }

  async add({ games, saves }: BackupRows): Promise<void> {
    const writes: Promise<unknown>[] = [];
    for (const { summary, log } of games) {
      const isNew = !this.summaries.has(summary.id);
      this.counts[isNew ? 'added' : 'known']++;
      if (isNew) writes.push(this.tx.objectStore('summaries').add(summary));
      this.summaries.add(summary.id);
      if (log && !this.logs.has(log.id)) {
        writes.push(this.tx.objectStore('logs').add(log));
        this.logs.add(log.id);
      }
      // It was finished elsewhere, and one game can't end twice.
      if (isNew && this.validSave(summary.id)) {
        writes.push(this.tx.objectStore('saves').delete(summary.id));
      }
    }
    for (const save of saves) {
      if (!this.isNews(save)) continue;
      this.counts.saves++;
      this.saves.set(save.id, save);
      writes.push(this.tx.objectStore('saves').put(save));
    }
    await Promise.all(writes);
  }

  commit(): Promise<void> {
    return this.done;
  }

  /** Undoes every write. Throws the database's own error, if that is what ended the work. */
  async abort(): Promise<void> {
    try {
      this.tx.abort();
    } catch {
      await this.done;
    }
  }

  private isNews({ id, savedAt }: SavedGame): boolean {
    if (this.summaries.has(id)) return false;
    return !this.saves.has(id) || savedAt > (this.validSave(id)?.savedAt ?? Infinity);
  }

  private validSave(id: string): SaveHead | undefined {
    return decodeHead(this.saves.get(id));
  }
}
