import { DOCUMENT, Injectable, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Observable, filter, fromEvent, map, merge } from 'rxjs';

/** Whether the player can see the page. A hidden one may be closed with no further word. */
@Injectable({ providedIn: 'root' })
export class PageVisibility {
  private readonly page = inject(DOCUMENT);
  private readonly changes$ = merge(
    fromEvent(this.page, 'visibilitychange'),
    fromEvent(window, 'pagehide'),
    fromEvent(window, 'pageshow'),
  );

  readonly hidden$: Observable<Event> = this.changes$.pipe(filter((event) => this.hides(event)));
  /** True as the page enters the back/forward cache, and false as it comes back. */
  readonly cached$: Observable<boolean> = this.changes$.pipe(
    filter((event) => (event as Partial<PageTransitionEvent>).persisted === true),
    map(({ type }) => type === 'pagehide'),
  );
  readonly isHidden = toSignal(this.changes$.pipe(map((event) => this.hides(event))), {
    initialValue: this.page.hidden,
  });

  private hides({ type }: Event): boolean {
    return type === 'pagehide' || this.page.hidden || this.page.visibilityState === 'hidden';
  }
}
