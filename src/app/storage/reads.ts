import { Injectable, OnDestroy, inject, signal } from '@angular/core';
import { StorageHealth } from '../platform/storage-health';
import { Connection, Database } from './database';
import { RecordChanges } from './record-changes';

const RETRY_MS = 2000;

/** The reads that pages show. One that fails is tried until it works, and then all read again. */
@Injectable({ providedIn: 'root' })
export class Reads implements OnDestroy {
  private readonly database = inject(Database);
  private readonly health = inject(StorageHealth);
  private readonly changes = inject(RecordChanges);
  private readonly hasFailed = signal(false);
  private retry?: ReturnType<typeof setTimeout>;

  /** While true, an empty answer doesn't mean that nothing is stored. */
  readonly failing = this.hasFailed.asReadonly();

  async attempt<T>(work: (db: Connection) => Promise<T>): Promise<T | undefined> {
    const done = await this.database.attempt(async (db) => ({ value: await work(db) }));
    if (!done) {
      this.hasFailed.set(true);
      this.retry ??= setTimeout(() => void this.tryAgain(work), RETRY_MS);
    }
    return done?.value;
  }

  ngOnDestroy(): void {
    clearTimeout(this.retry);
  }

  private async tryAgain(work: (db: Connection) => Promise<unknown>): Promise<void> {
    this.retry = undefined;
    if (!(await this.attempt((db) => work(db).then(() => true)))) return;
    this.hasFailed.set(false);
    if (!this.health.unstored()) this.health.recover('database');
    this.changes.notify();
  }
}
