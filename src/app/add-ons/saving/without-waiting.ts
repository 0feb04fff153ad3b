import { Injector, inject } from '@angular/core';
import { Observable, of } from 'rxjs';
import { SaveClaims } from '../../storage/save-claims';
import { GameStore } from '../../game/game-store';
import { LiveGame } from '../../game/live-game';

/** Long enough for working storage and a busy lock to answer, so that the board seldom changes. */
const PATIENCE_MS = 600;

type Restore<Rest extends unknown[]> = (
  slot: string,
  ...rest: Rest
) => Observable<LiveGame | undefined>;

/**
 * Answers "no saved game" when storage is slow, so that there is a board to play on. A game that
 * turns up later takes that board's place if it is untouched, and otherwise stays in storage.
 */
export function withoutWaiting<Rest extends unknown[]>(restore: Restore<Rest>): Restore<Rest> {
  // The store depends on this, so it can be asked for only later.
  const [injector, claims] = [inject(Injector), inject(SaveClaims)];
  let latest: unknown;
  let late: LiveGame | undefined;

  const bringBack = (saved: LiveGame, store: GameStore, isLatest: boolean): void => {
    const source = store.source();
    const isTouched = store.phase() !== 'live' || store.game()?.log.moves.length;
    if (!isLatest || !source || (isTouched && store.phase() !== 'loading')) {
      return claims.release(saved.log.id);
    }
    late = saved;
    store.open(source, 'page-load');
  };

  return (slot, ...rest) => {
    const found = late;
    late = undefined;
    if (found?.origin.slot === slot) return of(found);
    if (found) claims.release(found.log.id);
    return new Observable((subscriber) => {
      const store = injector.get(GameStore);
      const source = store.source();
      let gaveUp = false;
      latest = subscriber;
      const answer = (saved?: LiveGame): void => {
        subscriber.next(saved);
        subscriber.complete();
      };
      const timer = setTimeout(() => {
        gaveUp = true;
        answer();
      }, PATIENCE_MS);
      const restoring = restore(slot, ...rest).subscribe((saved) => {
        if (!gaveUp) answer(saved);
        else if (saved) bringBack(saved, store, latest === subscriber && store.source() === source);
      });
      return () => {
        clearTimeout(timer);
        if (!gaveUp) restoring.unsubscribe();
      };
    });
  };
}
