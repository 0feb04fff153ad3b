import { Injectable } from '@angular/core';
import { attempt } from 'es-toolkit/util/attempt';
import { attemptAsync } from 'es-toolkit/util/attemptAsync';
import { firstValueFrom, timer } from 'rxjs';

/** Long enough for the page that a reload replaces to let go. */
const PATIENCE_MS = 250;

export type Release = () => void;

/** Names that only one tab at a time can hold. */
@Injectable({ providedIn: 'root' })
export class Locks {
  /** False on plain HTTP, which has no Web Locks. */
  readonly areReal = Boolean(lockManager());

  /** Returns undefined when another tab holds the name. Without Web Locks it always succeeds. */
  async acquire(name: string): Promise<Release | undefined> {
    // Two tries and no timeout, which on a busy machine would run out before a free lock is granted.
    const release = await takeIfFree(name);
    if (release) return release;
    await firstValueFrom(timer(PATIENCE_MS));
    return takeIfFree(name);
  }

  /** Resolves once no tab holds the name. */
  async whenFree(name: string): Promise<void> {
    await attemptAsync(async () => lockManager()?.request(name, () => undefined));
  }
}

function lockManager(): LockManager | null {
  return attempt(() => navigator.locks)[1];
}

function takeIfFree(name: string): Promise<Release | undefined> {
  const unguarded: Release = () => undefined;
  const locks = lockManager();
  if (!locks) return Promise.resolve(unguarded);
  return new Promise((resolve) => {
    locks
      .request(name, { ifAvailable: true }, (lock) =>
        lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined),
      )
      .catch(() => resolve(unguarded));
  });
}
