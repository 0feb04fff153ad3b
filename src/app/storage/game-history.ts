import { Injectable, inject } from '@angular/core';
import { omit } from 'es-toolkit';
import { Observable } from 'rxjs';
import { Game } from '../core/engine/game';
import { Database } from './database';
import { decodeLog } from './log-rows';
import { newestIds, renewNewest } from './newest/newest-list';
import { noteNewest } from './newest/note-newest';
import { Reads } from './reads';
import { RecordChanges } from './record-changes';
import { GameSummary, summarySchema } from '../core/records/schema';
import type { LogRow } from './stores';
import { IdSpan, summaryPages } from './summary-pages';

const PAGE_SIZE = 1500;

type Facts = Pick<GameSummary, 'loss' | 'judgedBy' | 'guesses' | 'noFlag'>;
/** Ids are random hex. With four parts under way, the database works while the page does. */
const SPANS: readonly IdSpan[] = [
  { to: '4' },
  { from: '4', to: '8' },
  { from: '8', to: 'c' },
  { from: 'c' },
];

/** A game's rows exactly as they were stored, a damaged log included. */
export interface RemovedGame {
  readonly summary: GameSummary;
  readonly log?: LogRow;
}

export const newestFirst = (a: GameSummary, b: GameSummary): number =>
  b.endedAt - a.endedAt || (a.id < b.id ? -1 : 1);

/** The finished games as a whole, for the history page. */
@Injectable({ providedIn: 'root' })
export class GameHistory {
  private readonly database = inject(Database);
  private readonly reads = inject(Reads);
  private readonly changes = inject(RecordChanges);

  /** Every game, newest first. Unsubscribing stops the reading. */
  all(): Observable<GameSummary[]> {
    return new Observable((subscriber) => {
      const games: GameSummary[] = [];
      const renew = renewNewest();
      void this.reads
        .attempt(async (db) => {
          const read = async (span: IdSpan): Promise<void> => {
            for await (const page of summaryPages(db, PAGE_SIZE, span)) {
              if (subscriber.closed) return;
              games.push(...this.database.allValid(summarySchema, page));
            }
          };
          return Promise.all(SPANS.map(read));
        })
        .then((wasRead) => {
          if (subscriber.closed) return;
          games.sort(newestFirst);
          if (wasRead) renew(games);
          subscriber.next(games);
          subscriber.complete();
        });
    });
  }

  /** The start of what `all` gives, in a time that doesn't grow with the history. May be empty. */
  async newest(): Promise<GameSummary[]> {
    const { ids, after } = newestIds();
    if (!ids.length) return [];
    const rows = await this.database.attempt((db) => {
      const { store } = db.transaction('summaries');
      return Promise.all(ids.map((id) => store.get(id)));
    });
    return this.database
      .allValid(summarySchema, rows ?? [])
      .filter(({ endedAt }) => endedAt > after)
      .sort(newestFirst);
  }

  /** Without their pointer paths, which are most of a log. Leaves out any missing or damaged. */
  async logs(ids: readonly string[]): Promise<Game[]> {
    const rows = await this.reads.attempt((db) => {
      const { store } = db.transaction('logs');
      return Promise.all(ids.map((id) => store.get(id)));
    });
    return (rows ?? [])
      .flatMap((row) => this.database.checked(row, decodeLog(row)) ?? [])
      .map((log) => omit(log, ['path']));
  }

  /** Stores what was worked out from logs, by id. No other tab is told: each would find the same. */
  async storeFacts(facts: ReadonlyMap<string, Facts>): Promise<void> {
    await this.database.attempt(async (db) => {
      const tx = db.transaction('summaries', 'readwrite');
      const store = async ([id, learnt]: [string, Facts]): Promise<void> => {
        const summary = this.database.valid(summarySchema, await tx.store.get(id));
        if (summary) await tx.store.put({ ...summary, ...learnt });
      };
      await Promise.all([tx.done, ...[...facts].map(store)]);
    });
  }

  /** Returns what `restore` needs, or undefined when the game was not removed. */
  remove(id: string): Promise<RemovedGame | undefined> {
    return this.database.attempt(async (db) => {
      const tx = db.transaction(['summaries', 'logs'], 'readwrite');
      const [summary, log] = await Promise.all([
        tx.objectStore('summaries').get(id),
        tx.objectStore('logs').get(id),
        tx.objectStore('summaries').delete(id),
        tx.objectStore('logs').delete(id),
        tx.done,
      ]);
      this.changes.notify();
      return summary && { summary, log };
    });
  }

  /** Returns whether it was stored. */
  async restore({ summary, log }: RemovedGame): Promise<boolean> {
    const stored = await this.database.attempt(async (db) => {
      noteNewest([summary]);
      const tx = db.transaction(['summaries', 'logs'], 'readwrite');
      await Promise.all([
        tx.done,
        tx.objectStore('summaries').put(summary),
        log && tx.objectStore('logs').put(log),
      ]);
      this.changes.notify();
      return true;
    });
    return stored === true;
  }
}
