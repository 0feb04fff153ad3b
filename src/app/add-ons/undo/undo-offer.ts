import { Injectable, computed, inject, provideEnvironmentInitializer, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { take } from 'rxjs';
import { v4 as newId } from 'uuid';
import { GameFeature, GameStore, LiveGame, elapsedMs } from '../../game';
import { Clock } from '../../platform/clock';
import { DiscardedGames } from './discarded-games';

/** A shorter game is a quick restart, and is not missed. */
const WORTH_KEEPING_MS = 10_000;

/** Keeps a long game that was discarded, until a game that follows it is as worth keeping. */
@Injectable()
export class UndoOffer {
  private readonly store = inject(GameStore);
  private readonly discarded = inject(DiscardedGames);
  private readonly kept = signal<LiveGame | undefined>(undefined);

  readonly isOpen = computed(() => {
    const kept = this.kept();
    const isInSlot = kept !== undefined && kept.origin.slot === this.store.origin()?.slot;
    return isInSlot && this.store.phase() !== 'loading';
  });

  constructor() {
    const clock = inject(Clock);
    const isLong = (game: LiveGame): boolean => elapsedMs(game, clock.now()) >= WORTH_KEEPING_MS;
    this.store
      .on('discarded')
      .pipe(takeUntilDestroyed())
      .subscribe(({ game }) => {
        if (game.position.status !== 'playing') return;
        if (!isLong(game)) return this.store.abandon(game);
        // Storage has been told that the old id is over.
        const log = { ...game.log, id: newId() };
        const kept = { ...game, log, discardedAt: clock.date().getTime() };
        this.discarded.keep(kept);
        this.offer(kept);
      });
    this.store
      .on('moved', 'ticked')
      .pipe(takeUntilDestroyed())
      .subscribe(({ game }) => this.isOpen() && isLong(game) && this.offer(undefined));
    this.store
      .on('started', 'restored')
      .pipe(take(1), takeUntilDestroyed())
      .subscribe(() => void this.takeOver());
  }

  undo(): void {
    const game = this.kept();
    if (!game || !this.isOpen()) return;
    this.kept.set(undefined);
    this.store.bringBack(game);
  }

  /** An offer outlasts a reload, but not a long absence. */
  private async takeOver(): Promise<void> {
    for (const { game, isRecent } of await this.discarded.takeLeftovers()) {
      if (isRecent && !this.kept()) this.kept.set(game);
      else this.giveUp(game);
    }
  }

  private offer(game: LiveGame | undefined): void {
    const last = this.kept();
    this.kept.set(game);
    if (last) this.giveUp(last);
  }

  private giveUp(game: LiveGame): void {
    this.discarded.drop(game);
    this.store.abandon(game);
  }
}

/** Offers to bring back a long game that a new one has replaced. */
export function withUndo(): GameFeature {
  return [UndoOffer, provideEnvironmentInitializer(() => inject(UndoOffer))];
}
