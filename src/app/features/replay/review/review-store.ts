import { DestroyRef, Injectable, computed, effect, inject, signal } from '@angular/core';
import { Solver } from '../../../workers/solver';
import { notableMoves } from '../../../core/solver/review/notable';
import { shortcutTo } from '../../../core/solver/review/shortcut';
import type { JudgedMove, MoveProofs, Review } from '../../../core/solver/review/review';
import { Playhead } from '../../../playback/playhead';

/** A held key or a dragged scrubber passes many moves, and only the last needs its proof. */
const SETTLE_MS = 80;

/** The game's review, and the verdict and proofs for the move that the playhead rests before. */
@Injectable()
export class ReviewStore {
  private readonly solver = inject(Solver);
  private readonly playback = inject(Playhead);
  private readonly destroyRef = inject(DestroyRef);
  private readonly state = signal<{ progress: number; review?: Review; failed?: true }>({
    progress: 0,
  });
  private readonly explained = signal<{ move?: JudgedMove; proofs: MoveProofs }>({ proofs: {} });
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
  /** Nothing during playback, or before a click that opens nothing. */
  readonly move = computed(() =>
    this.playback.playing() ? undefined : this.byIndex().get(this.playback.index()),
  );
  readonly proofs = computed(() => {
    const { move, proofs } = this.explained();
    return move === this.move() ? proofs : {};
  });

  constructor() {
    this.start();
    effect((onCleanup) => {
      const move = this.move();
      if (!move || move.verdict === 'first-click' || move.verdict === 'forced-guess') return;
      onCleanup(this.explain(move));
    });
  }

  start(): void {
    this.state.set({ progress: 0 });
    const job = this.solver.watch('review', this.playback.game).subscribe({
      next: (report) =>
        this.state.set('result' in report ? { progress: 1, review: report.result } : report),
      error: () => this.state.set({ progress: 0, failed: true }),
    });
    this.destroyRef.onDestroy(() => job.unsubscribe());
  }

  /** The nearest notable move after (1) or before (-1) the playhead. */
  notableTowards(direction: 1 | -1): JudgedMove | undefined {
    const here = this.playback.index();
    return direction > 0
      ? this.notable().find(({ index }) => index > here)
      : this.notable().findLast(({ index }) => index < here);
  }

  /** Gives the way to cancel it. */
  private explain(move: JudgedMove): () => void {
    let cancel = (): void => clearTimeout(timer);
    const timer = setTimeout(() => {
      const before = this.playback.timeline.positionAfter(move.index);
      const game = shortcutTo(this.playback.game, before, move.target);
      const job = this.solver.run('explainMove', { game, index: game.moves.length - 1 }).subscribe({
        next: (proofs) => this.explained.set({ move, proofs }),
        // The verdict stands without its proof.
        error: () => this.explained.set({ move, proofs: {} }),
      });
      cancel = () => job.unsubscribe();
    }, SETTLE_MS);
    return () => cancel();
  }
}
