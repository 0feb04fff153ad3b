import { Injectable, inject } from '@angular/core';
import { minBy, sortBy, uniqBy } from 'es-toolkit';
import { dealingKey, levelOf } from '../../core/engine/levels';
import { Database } from '../../storage/database';
import { FinishedGames } from '../../storage/finished-games';
import { categoryKey, isFairWin } from '../../core/records/ranking';
import { GameSummary, summarySchema } from '../../core/records/schema';
import { summaryPages } from '../../storage/summary-pages';

const PAGE_SIZE = 500;

/** Two, because one of them may be the game that is being compared. */
const fastestTwo = (wins: readonly GameSummary[]): GameSummary[] =>
  sortBy(
    uniqBy(wins, ({ id }) => id),
    ['timeMs'],
  ).slice(0, 2);

/**
 * The time record that a game is up against. Custom and cleared wins are in no index, so the
 * history is read once for each kind of game, and after that only its leaderboard.
 */
@Injectable()
export class BestTimes {
  private readonly database = inject(Database);
  private readonly finished = inject(FinishedGames);
  private readonly known = new Map<string, Promise<GameSummary[]>>();

  /** Also remembers the game, for those that follow it. */
  async apartFrom(game: GameSummary): Promise<number | undefined> {
    const key = categoryKey(game);
    const reading = this.withLatest(game, this.stillStored(key));
    this.known.set(key, reading);
    const others = (await reading).filter(({ id }) => id !== game.id);
    return minBy(others, ({ timeMs }) => timeMs)?.timeMs;
  }

  /** Reads the history again once a remembered game has been deleted. */
  private async stillStored(key: string): Promise<GameSummary[]> {
    const known = await this.known.get(key);
    if (!known) return this.readHistory(key);
    const waiting = this.finished.waiting().map(({ summary }) => summary.id);
    const areThere = await Promise.all(
      known.map(async ({ id }) => waiting.includes(id) || this.finished.summary(id)),
    );
    return areThere.every(Boolean) ? known : this.readHistory(key);
  }

  private async withLatest(
    game: GameSummary,
    earlier: Promise<GameSummary[]>,
  ): Promise<GameSummary[]> {
    const level = levelOf(game);
    const placed =
      level === 'custom' ? [] : await this.finished.leaderboard(`${level}/${dealingKey(game)}`);
    return fastestTwo([...(await earlier), ...placed, game].filter(isFairWin));
  }

  private async readHistory(key: string): Promise<GameSummary[]> {
    let fastest: GameSummary[] = [];
    await this.database.attempt(async (db) => {
      for await (const page of summaryPages(db, PAGE_SIZE)) {
        const rows = page.filter((row) => isFairWin(row) && categoryKey(row) === key);
        fastest = fastestTwo([...fastest, ...this.database.allValid(summarySchema, rows)]);
      }
    });
    return fastest;
  }
}
