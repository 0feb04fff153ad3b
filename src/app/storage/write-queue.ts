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
  /** What closing the tab before it is stored would cost. By default, the last moment of play. */
  readonly stake?: 'nothing' | 'a whole game';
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

const warnBeforeClosing = (event: BeforeUnloadEvent): void => {
  event.preventDefault();
  // Chrome before 119 needs this too.
  event.returnValue = true;
};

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

  /** Gives up a write that no longer matters. An attempt under way may still land. */
  drop(key: string): void {
    this.entries.get(key)?.settle(undefined);
    this.remove(key);
    this.review();
  }

  ngOnDestroy(): void {
    removeEventListener('beforeunload', warnBeforeClosing);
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
      this.remove(entry.key);
      entry.settle(done.value);
      // A small write may fit where a large one didn't, and a deletion always does.
      const isBehind = [...this.entries.values()].some(({ overdue }) => overdue);
      if (!isBehind && (entry.overdue || entry.stake !== 'nothing'))
        this.health.recover('database');
    } else {
      entry.overdue = true;
      this.retry ??= setTimeout(() => this.tryAgain(), RETRY_MS);
    }
    this.review();
  }

  private remove(key: string): void {
    this.entries.delete(key);
    for (const next of this.entries.values()) if (next.after === key) void this.start(next);
  }

  private tryAgain(): void {
    this.retry = undefined;
    for (const entry of this.entries.values()) void this.start(entry);
  }

  private review(): void {
    const entries = [...this.entries.values()];
    for (const entry of entries) entry.overdue ||= performance.now() - entry.since >= PATIENCE_MS;
    const unstored = entries.some(({ overdue, stake }) => overdue && stake !== 'nothing');
    this.health.setUnstored(unstored);
    // Only while needed, because Firefox keeps a page with this listener out of its page cache.
    if (unstored || entries.some(({ stake }) => stake === 'a whole game')) {
      addEventListener('beforeunload', warnBeforeClosing);
    } else removeEventListener('beforeunload', warnBeforeClosing);
    clearTimeout(this.watch);
    if (!this.destroyed && entries.some(({ overdue }) => !overdue)) {
      this.watch = setTimeout(() => this.review(), PATIENCE_MS / 4);
    }
  }
}
