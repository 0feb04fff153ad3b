import { Injectable, computed, signal } from '@angular/core';

/** Why storage takes no writes. Unlike a damaged or newer row, these can pass. */
const OUTAGES = ['blocked', 'full', 'failing', 'lost'] as const;

export type StorageProblem = (typeof OUTAGES)[number] | 'damaged' | 'newer' | 'unstored';

/** Each can fail while the other works. */
type StorageArea = 'database' | 'settings';

interface Report {
  readonly problem: StorageProblem;
  readonly area?: StorageArea;
}

const PROBLEM_OF_ERROR: Readonly<Record<string, StorageProblem>> = {
  QuotaExceededError: 'full',
  SecurityError: 'blocked',
  VersionError: 'newer',
  NotFoundError: 'damaged',
  DataError: 'damaged',
  AbortError: 'failing',
  UnknownError: 'failing',
};

const isOutage = (problem: StorageProblem): boolean => OUTAGES.some((one) => one === problem);

/** What is wrong with storage, for the warning that the player sees. */
@Injectable({ providedIn: 'root' })
export class StorageHealth {
  private readonly reports = signal<readonly Report[]>([]);
  private readonly dismissed = signal<readonly StorageProblem[]>([]);
  private readonly holdsUnstored = signal(false);

  private readonly current = computed(() => {
    const problems = [...new Set(this.reports().map(({ problem }) => problem))];
    return this.unstored() && !problems.some(isOutage)
      ? [...problems, 'unstored' as const]
      : problems;
  });

  /** Whether this tab holds something that storage has refused or kept waiting. */
  readonly unstored = this.holdsUnstored.asReadonly();

  /** `unstored` is listed only when no outage explains it. */
  readonly problems = computed(() =>
    this.current().filter((problem) => !this.dismissed().includes(problem)),
  );

  report(problem: StorageProblem, area?: StorageArea): void {
    if (this.reports().some((known) => known.problem === problem && known.area === area)) return;
    // An area has one outage at a time: the latest.
    const others = area && isOutage(problem) ? this.withoutOutageOf(area) : this.reports();
    this.reports.set([...others, { problem, area }]);
  }

  /** `otherwise` is for an error whose name doesn't tell its cause. */
  reportError(error: unknown, area: StorageArea, otherwise: StorageProblem): void {
    const { name = '', message = '' } = (error ?? {}) as Partial<Error>;
    // Safari's, which only its words tell from an UnknownError that passes without a reload.
    const isLost = message.includes('Indexed Database server lost');
    this.report(isLost ? 'lost' : (PROBLEM_OF_ERROR[name] ?? otherwise), area);
  }

  /** The area works again. */
  recover(area: StorageArea): void {
    const left = this.withoutOutageOf(area);
    if (left.length === this.reports().length) return;
    this.reports.set(left);
    this.forgetDismissals();
  }

  setUnstored(unstored: boolean): void {
    if (unstored === this.unstored()) return;
    this.holdsUnstored.set(unstored);
    this.forgetDismissals();
  }

  dismiss(problem: StorageProblem): void {
    this.dismissed.update((known) => [...known, problem]);
  }

  private withoutOutageOf(area: StorageArea): Report[] {
    return this.reports().filter((report) => report.area !== area || !isOutage(report.problem));
  }

  /** A problem that has passed is told again if it returns. */
  private forgetDismissals(): void {
    this.dismissed.update((known) => known.filter((problem) => this.current().includes(problem)));
  }
}

/** Why a stored value failed validation: a later version of the game wrote it, or it is damaged. */
export function problemWith(value: unknown, knownVersion: number): StorageProblem {
  const version = (value as { version?: unknown } | null)?.version;
  return typeof version === 'number' && version > knownVersion ? 'newer' : 'damaged';
}
