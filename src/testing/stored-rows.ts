import { TestBed } from '@angular/core/testing';
import { IDBPDatabase } from 'idb';
import { LEVELS } from '../app/core/engine/levels';
import { StorageHealth, StorageProblem } from '../app/platform/storage-health';
import { Database } from '../app/storage/database';
import { FinishedGames } from '../app/storage/finished-games';
import { decodeLog } from '../app/storage/log-rows';
import { SAVE_STORES, readSave } from '../app/storage/save-rows';
import { FORMAT_VERSION, GameLog, GameSummary } from '../app/core/records/schema';
import type { StoreName } from '../app/storage/stores';
import { BOARD_F, gameOf, open } from './boards';

/** A win on the classic Beginner leaderboard, unless the changes say otherwise. */
export function winOf(id: string, timeMs: number, changes?: Partial<GameSummary>): GameSummary {
  return {
    ...{ version: FORMAT_VERSION, id, endedAt: Date.UTC(2026, 11, 25, 12), name: '' },
    ...{ ...LEVELS.beginner, mode: 'classic', result: 'won', leaderboard: 'beginner/classic' },
    ...{ timeMs, bbbv: 12, solvedBbbv: 12, clicks: 20 },
    ...changes,
  };
}

export function logOf(id: string): GameLog {
  return { ...gameOf(BOARD_F, open(2, 2)), id, path: [] };
}

export async function finish(...games: GameSummary[]): Promise<void> {
  for (const game of games) await TestBed.inject(FinishedGames).finish(game, logOf(game.id));
}

/** Writes a row that nothing checks, as damage or a later version would. */
export async function putRow(store: StoreName, row: object): Promise<void> {
  await TestBed.inject(Database).attempt((db) => (db as unknown as IDBPDatabase).put(store, row));
}

export function rowsOf(store: StoreName): Promise<unknown[] | undefined> {
  return TestBed.inject(Database).attempt((db) => db.getAll(store));
}

/** The stored games, unpacked. A row that can't be read is given as it lies. */
export async function storedGames(): Promise<Record<'summaries' | 'logs' | 'saves', unknown[]>> {
  const games = await TestBed.inject(Database).attempt(async (db) => {
    const tx = db.transaction<readonly StoreName[]>(['summaries', 'logs', ...SAVE_STORES]);
    const saves = await tx.objectStore('saves').getAll();
    return {
      summaries: await tx.objectStore('summaries').getAll(),
      logs: (await tx.objectStore('logs').getAll()).map((row) => decodeLog(row) ?? row),
      saves: await Promise.all(saves.map(async (row) => (await readSave(tx, row)) ?? row)),
    };
  });
  if (!games) throw new Error('The database could not be read.');
  return games;
}

export function storageProblems(): readonly StorageProblem[] {
  return TestBed.inject(StorageHealth).problems();
}

/** Makes a storage method fail as the browser would. */
export function refuse<Method extends string>(
  owner: Record<Method, (...args: never[]) => unknown>,
  method: Method,
  name: 'SecurityError' | 'QuotaExceededError' | 'UnknownError',
): jest.SpyInstance {
  return jest
    .spyOn(owner as Record<string, () => unknown>, method as string)
    .mockImplementation(() => {
      throw new DOMException('Refused.', name);
    });
}
