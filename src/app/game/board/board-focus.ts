import { DOCUMENT, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter } from 'rxjs';
import { PageFocus } from '../../ui/page/page-focus';
import { GameEvent } from '../game-state';
import { GameStore } from '../game-store';

function isFirstShown(event: GameEvent): boolean {
  const isPaused = event.type === 'restored' && event.game.position.status === 'playing';
  return 'cause' in event && event.cause === 'page-load' && !isPaused;
}

/** On the visit's first page, a game that isn't paused leaves the focus where the browser put it. */
export function keepFocusOnBoard(): void {
  const [focus, page] = [inject(PageFocus), inject(DOCUMENT)];
  // A tap focuses nothing, so the browser would take this for the keyboard and ring the cell.
  const followsTap = ({ type }: GameEvent): boolean =>
    type === 'search-ended' && page.activeElement === page.body;
  inject(GameStore)
    .on('started', 'restored', 'paused', 'resumed', 'search-ended')
    .pipe(
      filter((event) => !isFirstShown(event) && !followsTap(event)),
      takeUntilDestroyed(),
    )
    .subscribe(() => focus.toBoard());
}
