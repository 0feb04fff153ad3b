import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Observable, asyncScheduler, filter, throttleTime } from 'rxjs';
import { Clock } from '../../platform/clock';
import { SaveClaims } from '../../storage/save-claims';
import { SavedGames } from '../../storage/saved-games';
import { SavedGame } from '../../storage/schema';
import { GameEvent } from '../game-state';
import { GameStore } from '../game-store';
import { LiveGame, elapsedMs, liveGameOf } from '../live-game';

/** A burst of moves is saved at its start and at its end, which is all that a crash can cost. */
const BURST_MS = 200;

/** Keeps the unfinished game in storage. */
export function autosave(): void {
  const [store, saves, clock] = [inject(GameStore), inject(SavedGames), inject(Clock)];
  const claims = inject(SaveClaims);
  const isUnfinished = ({ game }: GameEvent): boolean => game.position.status === 'playing';
  const save = (game: LiveGame): void => {
    void claims.hold(game.log.id);
    void saves.save({
      ...game.log,
      path: game.path,
      origin: game.origin,
      elapsedMs: elapsedMs(game, clock.now()),
      savedAt: clock.date().getTime(),
    });
  };

  store
    .on('started', 'restored', 'moved', 'noted', 'ticked')
    .pipe(
      filter(isUnfinished),
      throttleTime(BURST_MS, asyncScheduler, { leading: true, trailing: true }),
      // By the end of a burst the game may have ended, or left the screen.
      filter(({ game }) => game === store.game() && store.phase() !== 'loading'),
      takeUntilDestroyed(),
    )
    .subscribe(({ game }) => save(game));
  store
    .on('paused', 'left', 'discarded')
    .pipe(filter(isUnfinished), takeUntilDestroyed())
    .subscribe(({ type, game }) => {
      if (type === 'discarded') void saves.discard(game.log.id);
      else save(game);
      // The next holder's read queues behind this write, so the lock can go at once.
      if (type !== 'paused') claims.release(game.log.id);
    });
}

/** Takes a slot's unfinished game for this tab, and lets it go again if nobody is waiting. */
export function restoreGame(): (slot: string) => Observable<LiveGame | undefined> {
  const claims = inject(SaveClaims);
  return (slot) =>
    new Observable((subscriber) => {
      void claims.claim(slot).then((saved) => {
        if (saved && subscriber.closed) claims.release(saved.id);
        subscriber.next(saved && restored(saved));
        subscriber.complete();
      });
    });
}

function restored(saved: SavedGame): LiveGame {
  const { version, id, rules, layout, moves } = saved;
  const game = liveGameOf({ version, id, rules, layout, moves }, saved.origin);
  return { ...game, path: [...saved.path], bankedMs: saved.elapsedMs };
}
