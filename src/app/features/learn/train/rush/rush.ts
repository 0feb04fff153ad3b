import { Injectable, computed, effect, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable, toSignal } from '@angular/core/rxjs-interop';
import {
  EMPTY,
  Observable,
  Subject,
  catchError,
  combineLatest,
  concatMap,
  defer,
  from,
  interval,
  map,
  startWith,
  switchMap,
  tap,
  timer,
  toArray,
  zip,
} from 'rxjs';
import type { Puzzle } from '../../../../core/solver/puzzles/puzzle';
import { RecordChanges } from '../../../../storage/record-changes';
import { AnswerLog } from '../answer-log';
import { PuzzleMaker, freshSeed } from '../puzzles/puzzle-maker';
import type { Answer } from '../question/question';
import { Quiz } from '../question/quiz';
import { KeptRun, injectKeptRun, keepRun } from './kept-run';
import { RushScores } from './rush-scores';
import { injectRushTheme } from './rush-theme';

const RUSH_MS = 180_000;
export const MAX_MISSES = 3;
/** How long a verdict stays. Each outlasts a double click, whose second half so answers nothing. */
const HOLD_MS = { right: 600, wrong: 1200 };
const TICK_MS = 200;

interface Run {
  readonly seed: string;
  readonly score: number;
  readonly misses: readonly (Answer & { readonly index: number })[];
  /** The time that the earlier puzzles took. Absent until the clock starts. */
  readonly spentMs?: number;
  /** `ending` keeps the last board in sight, so that a late click presses no button. */
  readonly phase: 'loading' | 'running' | 'failed' | 'ending' | 'over';
}

const newRun = (): Run => ({ seed: freshSeed(), score: 0, misses: [], phase: 'loading' });

/** Three minutes or three misses. The clock starts with the first answer, and stops in a pause. */
@Injectable()
export class Rush {
  private readonly theme = injectRushTheme();
  private readonly quiz = inject(Quiz);
  private readonly maker = inject(PuzzleMaker);
  private readonly scores = inject(RushScores);
  private readonly log = inject(AnswerLog);
  private readonly state = signal(newRun());
  private readonly msLeft = signal(RUSH_MS);
  private readonly seed = computed(() => this.state().seed);
  /** What happens next. A later step cancels an earlier one. */
  private readonly steps = new Subject<Observable<unknown>>();
  /** Present until its puzzles have been made again. */
  private kept = injectKeptRun(this.theme);

  readonly run = this.state.asReadonly();
  readonly secondsLeft = computed(() => Math.ceil(this.msLeft() / 1000));
  /** Of the other runs, in any tab. Undefined until it is read. */
  readonly best = toSignal(
    combineLatest([
      toObservable(this.seed),
      inject(RecordChanges).changes$.pipe(startWith(null)),
    ]).pipe(switchMap(([seed]) => this.scores.best(seed, this.theme))),
  );

  constructor() {
    this.steps
      .pipe(
        switchMap((step) => step),
        takeUntilDestroyed(),
      )
      .subscribe();
    this.quiz.answered$.pipe(takeUntilDestroyed()).subscribe((answer) => this.take(answer));
    interval(TICK_MS)
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.tick());
    effect(() => {
      const { seed, score, misses, spentMs } = this.state();
      const msLeft = spentMs === undefined ? undefined : this.msLeft();
      if (this.kept) return;
      keepRun(
        { seed, score, msLeft, misses: misses.map(({ index, cell }) => ({ index, cell })) },
        this.theme,
      );
    });
    this.load();
  }

  /** Also after the solver has failed. */
  load(): void {
    if (this.kept) this.resume(this.kept);
    else this.goOn();
  }

  start(): void {
    this.state.set(newRun());
    this.msLeft.set(RUSH_MS);
    this.goOn();
  }

  /** Asks the next puzzle, no sooner than `afterMs`. */
  private goOn(afterMs = 0): void {
    const { seed, score, misses } = this.state();
    const puzzle$ = defer(() => this.make(seed, score + misses.length));
    this.steps.next(
      zip(puzzle$, timer(afterMs)).pipe(
        map(([puzzle]) => {
          this.bankTime();
          this.change({ phase: 'running' });
          this.quiz.ask(puzzle);
        }),
        catchError(() => this.fail()),
      ),
    );
  }

  private resume({ seed, score, misses: missed, msLeft }: KeptRun): void {
    this.steps.next(
      from(missed).pipe(
        concatMap(async (miss) => {
          const question = await this.make(seed, miss.index);
          return { ...miss, question, isRight: false, hinted: false, ms: 0 };
        }),
        toArray(),
        tap((misses) => {
          const isOver = msLeft === 0 || misses.length >= MAX_MISSES;
          const spentMs = msLeft === undefined ? undefined : RUSH_MS - msLeft;
          this.kept = undefined;
          this.msLeft.set(msLeft ?? RUSH_MS);
          this.state.set({ seed, score, misses, spentMs, phase: isOver ? 'over' : 'loading' });
          if (!isOver) this.goOn();
        }),
        catchError(() => this.fail()),
      ),
    );
  }

  private make(seed: string, index: number): Promise<Puzzle> {
    return this.maker.make({ seed, index, theme: this.theme, rising: true });
  }

  private fail(): Observable<never> {
    this.bankTime();
    this.change({ phase: 'failed' });
    return EMPTY;
  }

  private take(answer: Answer): void {
    // A tick may be late, and an answer must not be.
    this.tick();
    const { seed, score, misses, phase, spentMs = -answer.ms } = this.state();
    if (phase !== 'running') return;
    this.log.add(answer);
    if (answer.isRight) {
      this.change({ spentMs, score: score + 1 });
      void this.scores.addIfBest(score + 1, seed, this.theme);
      return this.goOn(HOLD_MS.right);
    }
    this.change({ spentMs, misses: [...misses, { ...answer, index: score + misses.length }] });
    if (misses.length + 1 < MAX_MISSES) this.goOn(HOLD_MS.wrong);
    else this.end();
  }

  private tick(): void {
    const { spentMs, phase } = this.state();
    if (spentMs === undefined || phase !== 'running') return;
    this.msLeft.set(Math.max(0, RUSH_MS - spentMs - this.quiz.shownMs()));
    if (!this.msLeft()) this.end();
  }

  /** Waiting for a solver that has failed costs the player nothing. */
  private bankTime(): void {
    const { spentMs, phase } = this.state();
    if (spentMs === undefined || phase !== 'running') return;
    this.change({ spentMs: spentMs + this.quiz.shownMs() });
  }

  private end(): void {
    this.quiz.stop();
    this.change({ phase: 'ending' });
    this.steps.next(timer(HOLD_MS.wrong).pipe(tap(() => this.change({ phase: 'over' }))));
  }

  private change(changes: Partial<Run>): void {
    this.state.update((run) => ({ ...run, ...changes }));
  }
}
