import { Injectable, inject } from '@angular/core';
import { omit } from 'es-toolkit';
import { Observable } from 'rxjs';
import { Game } from '../core/engine/game';
import { Database } from './database';
import { decodeLog } from './log-rows';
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
      void this.reads
        .attempt(async (db) => {
          const read = async (span: IdSpan): Promise<void> => {
            for await (const page of summaryPages(db, PAGE_SIZE, span)) {
              if (subscriber.closed) return;
              games.push(...this.database.allValid(summarySchema, page));
            }
          };
          await Promise.all(SPANS.map(read));
        })
        .then(() => {
          if (subscriber.closed) return;
          subscriber.next(games.sort(newestFirst));
          subscriber.complete();
        });
    });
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
