import { inject } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { Observable, filter, merge, skip } from 'rxjs';
import { GameStore } from '../../game/game-store';
import { isUnderWay } from '../../game/live-game';
import { Clock, localDay } from '../../platform/clock';
import { Today } from '../../platform/today';

/** Emits when a link to today's daily shows another day's board, and no game is under way on it. */
export function staleDailies(): Observable<unknown> {
  const [store, route, clock] = [inject(GameStore), inject(ActivatedRoute), inject(Clock)];
  return merge(toObservable(inject(Today).day).pipe(skip(1)), store.on('started')).pipe(
    filter(() => {
      const game = store.phase() === 'live' ? store.game() : undefined;
      if (!game?.origin.daily || 'date' in route.snapshot.queryParams) return false;
      return game.origin.daily !== localDay(clock.date()) && !isUnderWay(game);
    }),
    takeUntilDestroyed(),
  );
}
