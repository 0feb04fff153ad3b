import { Injectable, computed, inject } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import {
  BehaviorSubject,
  Observable,
  catchError,
  combineLatest,
  map,
  merge,
  of,
  switchMap,
  takeWhile,
  timer,
} from 'rxjs';
import { isOpen } from '../../core/engine/cell';
import type { Analysis } from '../../core/solver/analysis/analyse';
import type { UnsureTotal } from '../../core/solver/analysis/unsure-total';
import type { Proof } from '../../core/solver/proof/proof';
import type { View } from '../../core/solver/view';
import { untilChange } from '../../ui/signals';
import { Solver } from '../../workers/solver';
import { isSameSize } from './draft';
import { PositionEditor } from './position-editor';

/** The last answer stays up this long for the next, or the board would blink at every edit. */
const STALE_MS = 400;

export interface Finding {
  readonly view: View;
  readonly total?: UnsureTotal;
  readonly analysis: Analysis | { readonly kind: 'working' | 'failed' };
}

/** A covered cell's proof, or its odds where there is none. */
export type Reason = { readonly cell: number } & (
  | { readonly kind: 'proof'; readonly proof: Proof }
  | { readonly kind: 'odds'; readonly risk: number; readonly exact: boolean }
  | { readonly kind: 'needs-total' | 'working' | 'failed' }
);

/** What the solver says of the editor's position. An edit cancels the work on the one before. */
@Injectable()
export class Findings {
  private readonly solver = inject(Solver);
  private readonly editor = inject(PositionEditor);
  private readonly view = this.editor.view;
  private readonly question = computed(() => ({ view: this.view(), total: this.editor.total() }));
  private readonly tries = new BehaviorSubject<void>(undefined);
  private readonly latest = toSignal(
    combineLatest([toObservable(this.question), this.tries]).pipe(
      switchMap(([question]) => this.analyse(question)),
    ),
  );
  private readonly size = computed(() => `${this.view().rows} ${this.view().cols}`);
  private readonly asked = untilChange<number>(this.size);

  /** For a moment after an edit, it is about the position before. */
  readonly shown = computed((): Finding => {
    const [view, latest] = [this.view(), this.latest()];
    const fits = latest && isSameSize(latest.view, view) && latest.total === this.editor.total();
    return fits ? latest : { view, analysis: { kind: 'working' } };
  });
  readonly isBusy = computed(
    () => this.shown().view !== this.view() || this.shown().analysis.kind === 'working',
  );

  private readonly answer = toSignal(
    toObservable(computed(() => ({ ...this.shown(), cell: this.asked() }))).pipe(
      switchMap(({ cell, ...finding }) =>
        this.explain(finding, cell).pipe(map((reason) => ({ view: finding.view, reason }))),
      ),
    ),
  );
  /** The answer to Why?, which follows the edits until it is dismissed. */
  readonly reason = computed(() => {
    const answer = this.answer();
    return answer?.view === this.view() ? answer.reason : undefined;
  });

  readonly hasFailed = computed(
    () => this.shown().analysis.kind === 'failed' || this.reason()?.kind === 'failed',
  );

  /** Solves the position again, and then answers Why? again. */
  retry(): void {
    if (this.hasFailed()) this.tries.next();
  }

  ask(cell: number | undefined): void {
    this.asked.set(cell);
  }

  private analyse(question: Omit<Finding, 'analysis'>): Observable<Finding> {
    return merge(
      timer(STALE_MS).pipe(map(() => ({ kind: 'working' }) as const)),
      this.solver.run('analyse', question).pipe(catchError(() => of({ kind: 'failed' } as const))),
    ).pipe(
      takeWhile(({ kind }) => kind === 'working', true),
      map((analysis) => ({ ...question, analysis })),
    );
  }

  private explain(
    { view, total, analysis }: Finding,
    cell?: number,
  ): Observable<Reason | undefined> {
    if (cell === undefined || analysis.kind !== 'solved' || isOpen(view.cells[cell])) {
      return of(undefined);
    }
    const { odds } = analysis;
    const risk = odds.probabilities[cell];
    const unproven: Reason =
      total === 'unknown'
        ? { kind: 'needs-total', cell }
        : { kind: 'odds', cell, risk, exact: odds.exact };
    if (risk !== 0 && risk !== 1) return of(unproven);
    // Where its search runs long, a proof falls back on the total.
    const holds = (proof: Proof): boolean => total !== 'unknown' || !proof.usesTotal;
    return merge(
      of({ kind: 'working', cell } as const),
      this.solver.run('prove', { view, cell, odds }).pipe(
        map((proof): Reason => (proof && holds(proof) ? { kind: 'proof', cell, proof } : unproven)),
        catchError(() => of({ kind: 'failed', cell } as const)),
      ),
    );
  }
}
