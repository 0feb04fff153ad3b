import { Injectable, inject } from '@angular/core';
import { Locks, Release } from '../platform/locks';
import { Database } from './database';
import { SavedGame, savedGameSchema } from './schema';

/** Unfinished games. A tab holds the lock of the game it plays, so no other tab resumes it. */
@Injectable({ providedIn: 'root' })
export class SavedGames {
  private readonly database = inject(Database);
  private readonly locks = inject(Locks);
  private readonly held = new Map<string, Promise<Release | undefined>>();
  /** What storage refused, kept so that switching level and back still loses nothing. */
  private readonly unstored = new Map<string, SavedGame>();
  /** Games that are over, though storage may have failed to remove their rows. */
  private readonly ended = new Set<string>();

  /** Takes the slot's latest game that no other tab is playing. */
  async claim(slot: string): Promise<SavedGame | undefined> {
    const unstored = [...this.unstored.values()].find(({ origin }) => origin.slot === slot);
    if (unstored) return unstored;
    const rows = await this.database.attempt((db) => db.getAllFromIndex('saves', 'slot', slot));
    const saves = this.database.allValid(savedGameSchema, rows ?? []);
    for (const { id } of saves.sort((a, b) => b.savedAt - a.savedAt)) {
      // Read it again under the lock: the last holder may have moved on meanwhile.
      const saved = !this.ended.has(id) && (await this.hold(id)) && (await this.read(id));
      if (saved) return saved;
      this.release(id);
    }
    return undefined;
  }

  async save(game: SavedGame): Promise<void> {
    void this.hold(game.id);
    this.unstored.set(game.id, game);
    const stored = await this.database.attempt(async (db) => {
      const tx = db.transaction('saves', 'readwrite');
      const put = tx.store.put(game);
      // Without waiting for the reply, so that a save made just before a reload still lands.
      tx.commit?.();
      return Promise.all([put, tx.done]);
    });
    if (stored && this.unstored.get(game.id) === game) this.unstored.delete(game.id);
  }

  /** Lets another tab resume the game. */
  release(id: string): void {
    void this.held.get(id)?.then((release) => release?.());
    this.held.delete(id);
  }

  /** For a game that has ended. `removal` says whether its row has gone. */
  async forget(id: string, removal: Promise<boolean>): Promise<void> {
    this.ended.add(id);
    this.unstored.delete(id);
    this.release(id);
    if (await removal) this.ended.delete(id);
  }

  /** For a game that the player gives up. */
  discard(id: string): Promise<void> {
    const deleting = this.database.attempt((db) => db.delete('saves', id).then(() => true));
    return this.forget(id, deleting.then(Boolean));
  }

  private read(id: string): Promise<SavedGame | undefined> {
    return this.database.attempt(async (db) =>
      this.database.valid(savedGameSchema, await db.get('saves', id)),
    );
  }

  private hold(id: string): Promise<Release | undefined> {
    const lock = this.held.get(id) ?? this.locks.acquire(`minesweeper.game.${id}`);
    this.held.set(id, lock);
    return lock;
  }
}
