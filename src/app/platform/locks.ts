import { Injectable } from '@angular/core';

/** Long enough for the page that a reload replaces to let go. */
const PATIENCE_MS = 250;

export type Release = () => void;

/** Names that only one tab at a time can hold. */
@Injectable({ providedIn: 'root' })
export class Locks {
  /** Gives nothing when another tab holds the name. Without Web Locks it always succeeds. */
  acquire(name: string): Promise<Release | undefined> {
    const unguarded: Release = () => undefined;
    if (!navigator.locks) return Promise.resolve(unguarded);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return new Promise((resolve) => {
      navigator.locks
        .request(name, { signal }, () => new Promise<void>((release) => resolve(release)))
        .catch(() => resolve(signal.aborted ? undefined : unguarded));
    });
  }
}
