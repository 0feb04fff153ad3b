import { Injectable, inject } from '@angular/core';
import { uniqBy } from 'es-toolkit';
import { Connection, Database } from '../database';
import { GameSummary, summarySchema } from '../../core/records/schema';
import { summaryPages } from '../summary-pages';
import { NoFlagFacts } from './no-flag-facts';
import {
  NewRecord,
  categoryKey,
  claimsOf,
  isFairWin,
  standingClaims,
} from '../../core/records/ranking';

const FASTEST = 100;
const PAGE_SIZE = 500;

/** Finds the records that a win has broken. They are never stored, so they can't go stale. */
@Injectable({ providedIn: 'root' })
export class RecordCheck {
  private readonly database = inject(Database);
  private readonly facts = inject(NoFlagFacts);

  /** At most one for each measure: an outright record stands for the no-flag one too. */
  async brokenBy(win: GameSummary): Promise<NewRecord[]> {
    if (!isFairWin(win)) return [];
    const standing = await this.database.attempt((db) => this.testClaims(db, win));
    const broken = (standing ?? []).filter(({ margin }) => margin < Infinity);
    return uniqBy(broken, ({ measure }) => measure);
  }

  /** Stops when no claim is left, so only a real record reads the whole history. */
  private async testClaims(db: Connection, win: GameSummary): Promise<NewRecord[]> {
    const key = categoryKey(win);
    let claims = claimsOf(win);
    for await (const page of likelyRivalsFirst(db, win)) {
      const rows = page.filter((row) => isFairWin(row) && categoryKey(row) === key);
      let rivals = this.database.allValid(summarySchema, rows).filter(({ id }) => id !== win.id);
      if (claims.some(({ noFlag }) => noFlag)) rivals = await this.facts.complete(rivals);
      claims = standingClaims(win, claims, rivals);
      if (!claims.length) break;
    }
    return claims;
  }
}

/** The fastest of its leaderboard, and then every game: custom and cleared wins are in no index. */
async function* likelyRivalsFirst(
  db: Connection,
  { leaderboard }: GameSummary,
): AsyncGenerator<GameSummary[]> {
  if (leaderboard) {
    const range = IDBKeyRange.bound([leaderboard], [leaderboard, []]);
    yield await db.getAllFromIndex('summaries', 'ranking', range, FASTEST);
  }
  yield* summaryPages(db, PAGE_SIZE);
}
