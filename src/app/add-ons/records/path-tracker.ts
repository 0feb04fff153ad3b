import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { BoardTurn } from '../../board/board-turn';
import { turnPoint } from '../../board/turn';
import { PATH_UNITS_PER_CELL } from '../../core/engine/game';
import { GameService, GameStore, LiveGame, elapsedMs } from '../../game';
import { isTouch } from '../../platform/events';

/** Playback draws straight lines between points, and this is close enough to look smooth. */
const MIN_GAP_MS = 30;
const MAX_NUMBERS = 3 * 100_000;

/** Adds the mouse's track to the game's `path`. */
export function trackPointerPath(): void {
  const store = inject(GameStore);
  const { isTurned } = inject(BoardTurn);
  inject(GameService)
    .pointing$.pipe(takeUntilDestroyed())
    .subscribe(([event, { grid }]) => {
      const game = store.game();
      if (game && !isTouch(event)) addPoint(game, event, grid, isTurned(game.position));
    });
}

function addPoint(game: LiveGame, event: PointerEvent, grid: HTMLElement, turned: boolean): void {
  const { path, position, runningSince } = game;
  const isClick = event.button >= 0;
  if (runningSince === undefined && !(isClick && position.status === 'ready')) return;
  const at = elapsedMs(game, event.timeStamp);
  // Before the clock starts only the latest point matters.
  if (at === 0) path.length = 0;
  const gap = at - (path.at(-3) ?? -Infinity);
  if (gap < (isClick ? 0 : MIN_GAP_MS) || path.length >= MAX_NUMBERS) return;
  const { left, top, width, height } = grid.getBoundingClientRect();
  const [x, y] = turnPoint(turned, event.clientX - left, event.clientY - top);
  const scale = (position.cols * PATH_UNITS_PER_CELL) / ((turned ? height : width) || 1);
  path.push(at, Math.floor(x * scale), Math.floor(y * scale));
}
