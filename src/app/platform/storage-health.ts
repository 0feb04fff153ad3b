import { Injectable, computed, signal } from '@angular/core';

export type StorageProblem = 'blocked' | 'full' | 'damaged' | 'newer';

const PROBLEM_OF_ERROR: Readonly<Record<string, StorageProblem>> = {
  QuotaExceededError: 'full',
  VersionError: 'newer',
  NotFoundError: 'damaged',
  DataError: 'damaged',
};

/** What has gone wrong with storage on this visit, for the warning that the player sees. */
@Injectable({ providedIn: 'root' })
export class StorageHealth {
  private readonly reported = signal<readonly StorageProblem[]>([]);
  private readonly dismissed = signal<readonly StorageProblem[]>([]);

  /** Whether this tab holds something that storage has refused or kept waiting. */
  readonly unstored = signal(false);

  readonly problems = computed(() =>
    this.reported().filter((problem) => !this.dismissed().includes(problem)),
  );

  report(problem: StorageProblem): void {
    this.reported.update((known) => (known.includes(problem) ? known : [...known, problem]));
  }

  reportError(error: unknown): void {
    this.report(PROBLEM_OF_ERROR[(error as Partial<Error> | null)?.name ?? ''] ?? 'blocked');
  }

  dismiss(problem: StorageProblem): void {
    this.dismissed.update((known) => [...known, problem]);
  }
}

/** Why a stored value failed validation: a later version of the game wrote it, or it is damaged. */
export function problemWith(value: unknown, knownVersion: number): StorageProblem {
  const version = (value as { version?: unknown } | null)?.version;
  return typeof version === 'number' && version > knownVersion ? 'newer' : 'damaged';
}
