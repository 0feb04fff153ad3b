import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter } from 'rxjs';
import { PageFocus } from '../../ui/page-focus';
import { GameStore } from '../game-store';

/** On the visit's first page, a new game leaves the focus where the browser put it. */
export function keepFocusOnBoard(): void {
  const focus = inject(PageFocus);
  inject(GameStore)
    .on('started', 'restored', 'paused', 'resumed', 'search-ended')
    .pipe(
      filter((event) => event.type !== 'started' || event.cause !== 'page-load'),
      takeUntilDestroyed(),
    )
    .subscribe(() => focus.toBoard());
}
