import { DestroyRef, Injectable, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable, toSignal } from '@angular/core/rxjs-interop';
import { EMPTY, Observable, catchError, map, switchMap, timer } from 'rxjs';
import { Solver } from '../../../workers/solver';
import { notableMoves } from '../../../core/solver/review/notable';
import type { JudgedMove, MoveProofs, Review } from '../../../core/solver/review/review';
import { isPureLuck } from '../../../core/solver/review/verdict';
import { Playhead } from '../../../playback/playhead';

/** A held key or a dragged scrubber passes many moves, and only the last needs its proof. */
const SETTLE_MS = 80;

interface Explained {
  readonly move: JudgedMove;
  readonly proofs: MoveProofs;
}

/** The game's review, and the verdict and proofs for the move that the playhead rests before. */
@Injectable()
export class ReviewStore {
  private readonly solver = inject(Solver);
  private readonly playhead = inject(Playhead);
  private readonly destroyRef = inject(DestroyRef);
  private readonly state = signal<{ progress: number; review?: Review; failed?: true }>({
    progress: 0,
  });
  private readonly byIndex = computed(
    () => new Map(this.review()?.moves.map((move) => [move.index, move])),
  );

  /** From 0 to 1. */
  readonly progress = computed(() => this.state().progress);
  readonly failed = computed(() => this.state().failed === true);
  readonly review = computed(() => this.state().review);
  readonly notable = computed(() => {
    const review = this.review();
    return review ? notableMoves(review) : [];
  });
  /** Undefined during playback, or before a click that opens nothing. */
  readonly move = computed(() =>
    this.playhead.playing() ? undefined : this.byIndex().get(this.playhead.index()),
  );
  private readonly explained = toSignal(
    toObservable(this.move).pipe(switchMap((move) => this.explain(move))),
  );
  readonly proofs = computed((): MoveProofs => {
    const explained = this.explained();
    return explained && explained.move === this.move() ? explained.proofs : {};
  });

  constructor() {
    this.start();
  }

  start(): void {
    this.state.set({ progress: 0 });
    const job = this.solver.watch('review', this.playhead.game);
    job.pipe(takeUntilDestroyed(this.destroyRef)).subscribe({
      next: (report) =>
        this.state.set('result' in report ? { progress: 1, review: report.result } : report),
      error: () => this.state.set({ progress: 0, failed: true }),
    });
  }

  /** Returns the nearest notable move after (1) or before (-1) the playhead. */
  notableTowards(direction: 1 | -1): JudgedMove | undefined {
    const here = this.playhead.index();
    return direction > 0
      ? this.notable().find(({ index }) => index > here)
      : this.notable().findLast(({ index }) => index < here);
  }

  private explain(move: JudgedMove | undefined): Observable<Explained> {
    if (!move || move.verdict === 'first-click' || isPureLuck(move.verdict)) return EMPTY;
    return timer(SETTLE_MS).pipe(
      map(() => this.playhead.timeline.positionAfter(move.index)),
      switchMap((before) => this.solver.run('explainMove', { before, target: move.target })),
      map((proofs) => ({ move, proofs })),
      // The verdict stands without its proof.
      catchError(() => EMPTY),
    );
  }
}
