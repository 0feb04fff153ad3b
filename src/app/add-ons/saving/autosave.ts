import { DOCUMENT, computed, inject, provideEnvironmentInitializer } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { auditTime, filter, merge, partition } from 'rxjs';
import { GameEvent, GameFeature, GameStore, LiveGame, RESTORE_GAME, isUnderWay } from '../../game';
import { Clock } from '../../platform/clock';
import { PageVisibility } from '../../platform/page-visibility';
import { SaveClaims } from '../../storage/save-claims';
import { SavedGames } from '../../storage/saved-games';
import { restoreGame } from './restore-game';
import { savedGameOf } from './saved-game';

/** A move is saved within this long, with any that follow it, so no click waits for a save. */
const BURST_MS = 150;

/** Keeps the unfinished game in storage. */
function autosave(): void {
  const [store, saves, clock] = [inject(GameStore), inject(SavedGames), inject(Clock)];
  const claims = inject(SaveClaims);
  const isUnfinished = ({ game }: GameEvent): boolean => isUnderWay(game);
  const save = (game: LiveGame, view = store.view()): void => {
    claims.keep(game.log.id);
    void saves.save(savedGameOf(game, view, clock));
  };

  const changed$ = store
    .on('started', 'restored', 'moved', 'noted', 'ticked')
    .pipe(filter(isUnfinished));
  const [quick$, other$] = partition(changed$, ({ type }) => type === 'moved' && store.running());

  merge(quick$.pipe(auditTime(BURST_MS)), other$)
    .pipe(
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
      else save(game, type === 'left' ? game.view : undefined);
      // The next holder's read queues behind this write, so the lock can go at once.
      if (type !== 'paused') claims.release(game.log.id);
    });
  // While the clock runs, each second's save carries the view.
  toObservable(computed(() => !store.running() && store.view()))
    .pipe(filter(Boolean), auditTime(BURST_MS), takeUntilDestroyed())
    .subscribe(() => {
      const game = store.game();
      if (game && isUnderWay(game) && store.phase() !== 'loading') save(game);
    });
}

/** A page back from the back/forward cache starts afresh if another tab has had its game. */
function reclaimOnReturn(): void {
  const [store, saves, claims] = [inject(GameStore), inject(SavedGames), inject(SaveClaims)];
  const page = inject(DOCUMENT);
  const reclaim = async (): Promise<void> => {
    const game = store.game();
    if (!game || !isUnderWay(game)) return;
    const saved = (await claims.hold(game.log.id)) && (await saves.read(game.log.id));
    if (!saved || saved.moves.length > game.log.moves.length) page.location.reload();
  };
  inject(PageVisibility)
    .cached$.pipe(
      filter((isCached) => !isCached),
      takeUntilDestroyed(),
    )
    .subscribe(() => void reclaim());
}

/** Stores the unfinished game, and brings it back. */
export function withSaving(): GameFeature {
  return [
    { provide: RESTORE_GAME, useFactory: restoreGame },
    provideEnvironmentInitializer(autosave),
    provideEnvironmentInitializer(reclaimOnReturn),
  ];
}
