import { Injectable, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { sortBy } from 'es-toolkit/array/sortBy';
import { v4 as newId } from 'uuid';
import * as v from 'valibot';
import { Locks, Release } from '../platform/locks';
import { PageVisibility } from '../platform/page-visibility';
import { recall, remember } from '../platform/tab-memory';
import { SavedGames } from './saved-games';
import { SavedGame } from '../core/records/schema';

const OWN_KEY = 'minesweeper.own-games';
const MAX_OWN = 200;

const lockOf = (id: string): string => `minesweeper.game.${id}`;

/** Which tab has which unfinished game. A tab holds the lock of the game that it plays. */
@Injectable({ providedIn: 'root' })
export class SaveClaims {
  private readonly saves = inject(SavedGames);
  private readonly locks = inject(Locks);
  private readonly held = new Map<string, Promise<Release | undefined>>();
  /** The games that this tab has played, the latest last. */
  private own = recall(OWN_KEY, v.array(v.string())) ?? [];
  private readonly lostSlot = signal<string | undefined>(undefined);
  private isCached = false;

  /** The slot last asked for, if this tab's own game there is now open in another tab. */
  readonly takenSlot = this.lostSlot.asReadonly();

  constructor() {
    // Some browsers take a cached page's locks away, and others would keep its games from every tab.
    inject(PageVisibility)
      .cached$.pipe(takeUntilDestroyed())
      .subscribe((isCached) => {
        this.isCached = isCached;
        if (isCached) for (const id of [...this.held.keys()]) this.release(id);
      });
  }

  /** Takes the `wanted` game, or else this tab's own in the slot, or else the latest that is free. */
  async claim(slot: string, wanted?: string): Promise<SavedGame | undefined> {
    this.lostSlot.set(undefined);
    const unstored = this.saves.waiting(slot).find(({ id }) => !wanted || id === wanted);
    if (unstored) return unstored;
    const rank = (id: string): number => (id === wanted ? MAX_OWN : this.own.indexOf(id));
    for (const { id } of sortBy(await this.saves.list(slot), [({ id }) => -rank(id)])) {
      if (!(await this.hold(id)) && rank(id) >= 0) void this.noteTaken(slot, id);
      const saved = await this.take(id);
      if (saved) return saved;
    }
    return undefined;
  }

  /** Returns undefined for a game that another tab has, or that is gone or damaged. */
  async take(id: string): Promise<SavedGame | undefined> {
    // Read it under the lock: the last holder may have moved on meanwhile.
    const saved = (await this.hold(id)) && (await this.saves.read(id));
    if (saved) return this.locks.areReal ? saved : this.renamed(saved);
    this.release(id);
    return undefined;
  }

  /** Resolves with undefined when another tab has the game. */
  hold(id: string): Promise<Release | undefined> {
    const lock = this.held.get(id) ?? this.locks.acquire(lockOf(id));
    this.held.set(id, lock);
    return lock;
  }

  /** Holds a game that this tab is playing, and prefers it to others from now on. */
  keep(id: string): void {
    if (!this.isCached) void this.hold(id);
    if (this.own.at(-1) === id) return;
    this.lostSlot.set(undefined);
    this.own = [...this.own.filter((other) => other !== id), id].slice(-MAX_OWN);
    remember(OWN_KEY, this.own);
  }

  /** Lets another tab resume the game. */
  release(id: string): void {
    void this.held.get(id)?.then((release) => release?.());
    this.held.delete(id);
  }

  private async noteTaken(slot: string, id: string): Promise<void> {
    this.lostSlot.set(slot);
    await this.locks.whenFree(lockOf(id));
    if (this.lostSlot() === slot) this.lostSlot.set(undefined);
  }

  /** Another tab may still be playing the game, and each must store a result of its own. */
  private renamed(saved: SavedGame): SavedGame {
    const copy = { ...saved, id: newId() };
    void this.saves.save(copy);
    void this.saves.discard(saved.id, copy.id);
    this.release(saved.id);
    return copy;
  }
}
