import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { delay } from 'es-toolkit';
import { exhaustMap, startWith } from 'rxjs';
import { v4 as newId } from 'uuid';
import { Clock } from '../../platform/clock';
import { Locks, Release } from '../../platform/locks';
import { Database, transact } from '../database';
import { RecordChanges } from '../record-changes';
import type { ImportStep, StoreName, Transaction } from '../stores';

const RETRY_MS = 250;
/** Without Web Locks, an import that has written nothing for this long is taken for abandoned. */
const SILENCE_MS = 10_000;

export const STEP_STORES: readonly StoreName[] = ['summaries', 'logs', 'importSteps'];

/**
 * An import is many short transactions. Each notes what it added, and the last clears the notes.
 * So notes that no tab is working on are those of an import that never ended, and are undone.
 */
@Injectable({ providedIn: 'root' })
export class ImportJournal {
  private readonly database = inject(Database);
  private readonly changes = inject(RecordChanges);
  private readonly locks = inject(Locks);
  private readonly clock = inject(Clock);
  private readonly writer = newId();
  private isBusy = false;

  /** Undoes the import of a tab that has closed, or that closes later. Needs an injection context. */
  watch(): void {
    this.changes.changes$
      .pipe(
        startWith(null),
        exhaustMap(async () => (await this.lastStep()) && (await this.takeTurn())?.()),
        takeUntilDestroyed(),
      )
      .subscribe();
  }

  /**
   * Waits until no tab has a long job, and undoes any abandoned import. Returns what ends the turn,
   * or undefined when the wait is cancelled.
   */
  async takeTurn(signal?: AbortSignal, onWait?: () => void): Promise<Release | undefined> {
    while (!signal?.aborted) {
      const release = await this.tryTurn();
      if (release) {
        await this.undo();
        return release;
      }
      onWait?.();
      await delay(RETRY_MS);
    }
    return undefined;
  }

  /** Whether the journal is as this tab left it after `steps` steps. Undoing takes the last first. */
  async isIntact(tx: Transaction<'readwrite'>, steps: number): Promise<boolean> {
    const last = await lastStepIn(tx);
    return last ? last.writer === this.writer && last.step === steps - 1 : steps === 0;
  }

  note(
    tx: Transaction<'readwrite'>,
    added: Omit<ImportStep, 'writer' | 'writtenAt'>,
  ): Promise<unknown> {
    const writtenAt = this.clock.date().getTime();
    return tx.objectStore('importSteps').add({ ...added, writer: this.writer, writtenAt });
  }

  /** Returns whether it finished. It only deletes, which works when storage is full. */
  async undo(): Promise<boolean> {
    let hasChanged = false;
    const undoAll = (): Promise<boolean | undefined> =>
      this.database.attempt(async (db) => {
        while (await transact(db, STEP_STORES, undoLastStep)) hasChanged = true;
        return true;
      });
    // Twice, because a connection that the browser has dropped opens again.
    const isDone = (await undoAll()) ?? (await undoAll()) ?? false;
    if (hasChanged) this.changes.notify();
    return isDone;
  }

  private async tryTurn(): Promise<Release | undefined> {
    if (this.isBusy) return undefined;
    this.isBusy = true;
    const unlock = await this.locks.acquire('minesweeper.long-job');
    const release = (): void => {
      unlock?.();
      this.isBusy = false;
    };
    if (unlock && (this.locks.areReal || !(await this.isImportingElsewhere()))) return release;
    release();
    return undefined;
  }

  private async isImportingElsewhere(): Promise<boolean> {
    const last = await this.lastStep();
    if (!last || last.writer === this.writer) return false;
    return Math.abs(this.clock.date().getTime() - last.writtenAt) < SILENCE_MS;
  }

  private lastStep(): Promise<ImportStep | undefined> {
    return this.database.attempt((db) =>
      lastStepIn(db.transaction<readonly StoreName[]>(['importSteps'])),
    );
  }
}

async function lastStepIn(
  tx: Transaction<'readonly' | 'readwrite'>,
): Promise<ImportStep | undefined> {
  return (await tx.objectStore('importSteps').openCursor(null, 'prev'))?.value;
}

/** Returns whether there was one. */
async function undoLastStep(tx: Transaction<'readwrite'>): Promise<boolean> {
  const last = await lastStepIn(tx);
  if (!last) return false;
  await Promise.all([
    ...last.summaries.map(async (id) => tx.objectStore('summaries').delete(id)),
    ...last.logs.map(async (id) => tx.objectStore('logs').delete(id)),
  ]);
  await tx.objectStore('importSteps').delete(last.step);
  return true;
}
