import { Injectable, OnDestroy, inject } from '@angular/core';
import { StorageHealth } from '../platform/storage-health';
import { Connection, Database } from './database';

const RETRY_MS = 2000;
/** A write that takes longer is worth telling the player about. */
const PATIENCE_MS = 1000;

export interface Write<T> {
  /** What it writes. It takes the place of an unstored write with the same key. */
  readonly key: string;
  /** The key of a write that must be stored first. */
  readonly after?: string;
  /** Whether closing the tab before it is stored would cost the player nothing. */
  readonly harmless?: boolean;
  /** One transaction, which may be run again. */
  readonly run: (db: Connection) => Promise<T>;
}

interface Entry extends Write<unknown> {
  readonly settle: (value: unknown) => void;
  running: boolean;
  /** Whether it, or a write that it replaced, has failed or been kept waiting. */
  overdue: boolean;
  readonly since: number;
}

/** Keeps each write until it is stored, and tries again, in order, those that fail. */
@Injectable({ providedIn: 'root' })
export class WriteQueue implements OnDestroy {
  private readonly database = inject(Database);
  private readonly health = inject(StorageHealth);
  private readonly entries = new Map<string, Entry>();
  private retry?: ReturnType<typeof setTimeout>;
  private watch?: ReturnType<typeof setTimeout>;
  private destroyed = false;

  /** Resolves once it is stored, however late, or with undefined when another takes its place. */
  add<T>(write: Write<T>): Promise<T | undefined> {
    return new Promise((resolve) => {
      const replaced = this.entries.get(write.key);
      replaced?.settle(undefined);
      const entry: Entry = {
        ...write,
        settle: resolve as Entry['settle'],
        running: false,
        overdue: replaced?.overdue ?? false,
        since: replaced?.since ?? performance.now(),
      };
      this.entries.set(write.key, entry);
      // At once, so that a write made just before a reload lands. IndexedDB keeps them in order.
      void this.start(entry);
      this.review();
    });
  }

  ngOnDestroy(): void {
    this.destroyed = true;
    clearTimeout(this.retry);
    clearTimeout(this.watch);
  }

  private async start(entry: Entry): Promise<void> {
    if (entry.running || (entry.after && this.entries.has(entry.after))) return;
    entry.running = true;
    const done = await this.database.attempt(async (db) => ({ value: await entry.run(db) }));
    entry.running = false;
    if (this.destroyed || this.entries.get(entry.key) !== entry) return;
    if (done) {
      this.entries.delete(entry.key);
      entry.settle(done.value);
      for (const next of this.entries.values()) if (next.after === entry.key) void this.start(next);
    } else {
      entry.overdue = true;
      this.retry ??= setTimeout(() => this.tryAgain(), RETRY_MS);
    }
    this.review();
  }

  private tryAgain(): void {
    this.retry = undefined;
    for (const entry of this.entries.values()) void this.start(entry);
  }

  private review(): void {
    const entries = [...this.entries.values()];
    for (const entry of entries) entry.overdue ||= performance.now() - entry.since >= PATIENCE_MS;
    this.health.unstored.set(entries.some(({ overdue, harmless }) => overdue && !harmless));
    clearTimeout(this.watch);
    if (entries.some(({ overdue }) => !overdue)) {
      this.watch = setTimeout(() => this.review(), PATIENCE_MS / 4);
    }
  }
}
