import { Injectable, inject } from '@angular/core';
import { Locks, Release } from '../platform/locks';
import { SavedGames } from './saved-games';
import { SavedGame } from './schema';

/** Which tab has which unfinished game. A tab holds the lock of the game that it plays. */
@Injectable({ providedIn: 'root' })
export class SaveClaims {
  private readonly saves = inject(SavedGames);
  private readonly locks = inject(Locks);
  private readonly held = new Map<string, Promise<Release | undefined>>();

  /** Takes the slot's latest game that no other tab is playing. */
  async claim(slot: string): Promise<SavedGame | undefined> {
    const [unstored] = this.saves.waiting(slot);
    if (unstored) return unstored;
    for (const { id } of await this.saves.list(slot)) {
      // Read it under the lock: the last holder may have moved on meanwhile.
      const saved = (await this.hold(id)) && (await this.saves.read(id));
      if (saved) return saved;
      this.release(id);
    }
    return undefined;
  }

  /** Resolves with undefined when another tab has the game. */
  hold(id: string): Promise<Release | undefined> {
    const lock = this.held.get(id) ?? this.locks.acquire(`minesweeper.game.${id}`);
    this.held.set(id, lock);
    return lock;
  }

  /** Lets another tab resume the game. */
  release(id: string): void {
    void this.held.get(id)?.then((release) => release?.());
    this.held.delete(id);
  }
}
