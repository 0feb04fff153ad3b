import { Injectable, inject } from '@angular/core';
import { attempt } from 'es-toolkit/util/attempt';
import * as v from 'valibot';
import { Database, transact } from './database';
import { SAVE_STORES, isBehind, writeSave } from './save-rows';
import { SavedGame, savedGameSchema } from '../core/records/schema';

const PREFIX = 'minesweeper.rescued.';

const gameSchema = v.pipe(v.string(), v.parseJson(), savedGameSchema);

/**
 * Copies of the saves that a closing page had under way. The browser may drop such a page's
 * IndexedDB writes, but a write to localStorage is done when it returns.
 */
@Injectable({ providedIn: 'root' })
export class RescuedSaves {
  private readonly database = inject(Database);

  keep(game: SavedGame): void {
    attempt(() => localStorage.setItem(PREFIX + game.id, JSON.stringify(game)));
  }

  drop(id: string): void {
    attempt(() => localStorage.removeItem(PREFIX + id));
  }

  /** Moves the copies to the database, ahead of any read that is asked for after this call. */
  store(): void {
    for (const game of attempt(copies)[1] ?? []) {
      void this.database.attempt(async (db) => {
        await transact(db, [...SAVE_STORES, 'summaries'], async (tx) => {
          const isFinished = await tx.objectStore('summaries').getKey(game.id);
          const stored = await tx.objectStore('saves').get(game.id);
          if (!isFinished && !isBehind(game, stored)) await writeSave(tx, game);
        });
        this.drop(game.id);
      });
    }
  }
}

function copies(): SavedGame[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => v.safeParse(gameSchema, localStorage.getItem(key)))
    .flatMap((copy) => (copy.success ? [copy.output] : []));
}
