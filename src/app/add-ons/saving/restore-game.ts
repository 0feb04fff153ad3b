import { InjectionToken, Injector, inject } from '@angular/core';
import { finalize, from, of, tap, timeout } from 'rxjs';
import { GameSource } from '../../core/variants/source-table';
import { GameStore, LiveGame, RestoreGame } from '../../game';
import { SaveClaims } from '../../storage/save-claims';
import { restoredGameOf } from './saved-game';

/** Long enough for working storage and a busy lock to answer, so that the board seldom changes. */
const PATIENCE_MS = 600;

/** Finds a finished game to show again, for a source that has no unfinished one. */
export const RECALL_GAME = new InjectionToken<
  (source: GameSource) => Promise<LiveGame | undefined>
>('RECALL_GAME');

/**
 * Takes a slot's unfinished game for this tab. It answers "none" when storage is slow, so that there
 * is a board to play on, and offers the store a game that turns up later.
 */
export function restoreGame(): RestoreGame {
  const [claims, recall] = [inject(SaveClaims), inject(RECALL_GAME, { optional: true })];
  // The store depends on this, so it can be asked for only later.
  const injector = inject(Injector);

  const offerLate = (source: GameSource, game: LiveGame): void => {
    const store = injector.get(GameStore);
    store.restoreLate(source, game);
    if (store.gameId() !== game.log.id) claims.release(game.log.id);
  };

  return (slot, { source, id }) => {
    const finding = claims
      .claim(slot, id)
      .then((saved) => (saved ? restoredGameOf(saved) : recall?.(source)));
    let isInTime = false;
    return from(finding).pipe(
      tap(() => (isInTime = true)),
      finalize(() => isInTime || void finding.then((game) => game && offerLate(source, game))),
      timeout({ first: PATIENCE_MS, with: () => of(undefined) }),
    );
  };
}
