import { Directive, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatMenuTrigger } from '@angular/material/menu';
import { CurrentGame } from '../../game';

/** Closes a menu when F2 or Back takes its game away, since the focus then goes to the board. */
@Directive({ selector: '[appClosesWithGame]' })
export class ClosesWithGame {
  constructor() {
    const trigger = inject(MatMenuTrigger, { self: true });
    inject(CurrentGame)
      .gone$.pipe(takeUntilDestroyed())
      .subscribe(() => trigger.closeMenu());
  }
}
