import { DOCUMENT, Injectable, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { defer, fromEvent, map, merge, repeat, timer } from 'rxjs';
import { Clock, localDay } from './clock';

const MINUTE_MS = 60_000;

/** The time to the minute, and the player's date, for a tab that stays open past midnight. */
@Injectable({ providedIn: 'root' })
export class Today {
  private readonly clock = inject(Clock);

  // One timer to midnight would miss a sleep, or a change of time zone.
  readonly now = toSignal(
    merge(
      defer(() => timer(MINUTE_MS - (this.clock.date().getTime() % MINUTE_MS))).pipe(repeat()),
      fromEvent(inject(DOCUMENT), 'visibilitychange'),
      fromEvent(window, 'focus'),
    ).pipe(map(() => this.clock.date())),
    { initialValue: this.clock.date() },
  );
  /** As YYYY-MM-DD. */
  readonly day = computed(() => localDay(this.now()));
}
