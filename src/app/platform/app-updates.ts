import { Injectable, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { SwUpdate } from '@angular/service-worker';
import { filter, interval, map, merge } from 'rxjs';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Notices a new version of the game. Only the player's own `reload` switches to it. */
@Injectable({ providedIn: 'root' })
export class AppUpdates {
  private readonly updates = inject(SwUpdate);

  readonly ready = toSignal(
    merge(
      this.updates.versionUpdates.pipe(filter(({ type }) => type === 'VERSION_READY')),
      this.updates.unrecoverable,
    ).pipe(map(() => true)),
    { initialValue: false },
  );

  constructor() {
    if (!this.updates.isEnabled) return;
    // An installed app can stay open for days. A failed check only means that we are offline.
    interval(CHECK_EVERY_MS).subscribe(() => void this.updates.checkForUpdate().catch(() => false));
  }

  reload(): void {
    location.reload();
  }
}
