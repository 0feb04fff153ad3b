import { Location } from '@angular/common';
import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { distinctUntilChanged, map } from 'rxjs';
import { isFinished } from '../core/engine/position';
import { dealsOnClick, dealsUnseen, isPractice } from '../core/variants/origin';
import { GameSource, variantOf } from '../core/variants/source-table';
import { GameStore, LiveGame, isUnderWay } from '../game';
import { Bookmark, bookmarkIn } from './bookmark';
import { WayBack } from './way-back';

const keyOf = (bookmark: Bookmark): string =>
  JSON.stringify([{ ...bookmark, ended: undefined }, bookmark.ended?.log.id]);

/** Notes which game is on the page, so that Back, a reload, `/` and Exit return to it. */
export function rememberGame(): void {
  const [store, wayBack] = [inject(GameStore), inject(WayBack)];
  const [router, location] = [inject(Router), inject(Location)];

  function mark(source: GameSource, game: LiveGame): Bookmark {
    const state = location.getState() as object | null;
    const before = bookmarkIn(state);
    const dealing = dealsOnClick(source) && !source.mode ? game.log.rules : undefined;
    const bookmark: Bookmark = {
      game: isUnderWay(game) ? game.log.id : before.game,
      ended: isFinished(game.position)
        ? { log: { ...game.log, path: game.path }, origin: game.origin }
        : undefined,
      mode: dealing?.mode,
      logic: dealing?.logic,
      isPractice: isPractice(game.origin) || undefined,
      pinned: isUnderWay(game) ? variantOf(source).pinnedQuery?.(source) : undefined,
    };
    // Safari allows few of these calls a minute.
    if (keyOf(bookmark) !== keyOf(before)) {
      location.replaceState(location.path(true), '', { ...state, ...bookmark });
    }
    return bookmark;
  }

  store
    .on('started', 'restored', 'moved')
    .pipe(
      map(({ type, game }) => ({ type, game, navigation: router.lastSuccessfulNavigation() })),
      // Once the clock runs, a move changes none of this until the last.
      distinctUntilChanged(
        (before, { type, game, navigation }) =>
          type === 'moved' &&
          navigation === before.navigation &&
          [before.game, game].every(({ position }) => position.status === 'playing'),
      ),
      takeUntilDestroyed(),
    )
    .subscribe(({ game }) => {
      const source = store.source();
      if (!source) return;
      const { pinned } = mark(source, game);
      const url = router.parseUrl(router.url);
      url.queryParams = { ...url.queryParams, ...pinned };
      // Going back would only deal the same board again.
      const isSpent = !dealsUnseen(source) && isFinished(game.position);
      wayBack.set({ url: isSpent ? '/' : url.toString(), isUnderWay: isUnderWay(game) });
    });
}
