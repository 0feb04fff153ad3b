import { Injectable, OnDestroy, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { Subject } from 'rxjs';
import * as v from 'valibot';
import type { CellMove } from '../../../core/engine/move';
import type { Position } from '../../../core/engine/position';
import type { StartCause } from '../../../game';
import { GameStore, Referee } from '../../../game';
import { Clock } from '../../../platform/clock';
import { recall, remember } from '../../../platform/tab-memory';
import { exerciseSource } from '../exercise/exercise-source';
import { Remark, hintOn, judgeMove } from './coach';
import { COURSE } from './course';
import { Step, cellsAt, cellsLeft, positionOf } from './lesson';
import { LESSON_IDS, LessonId } from './lesson-list';
import { LessonProgress } from './lesson-progress';

/** Within this time, a refused press on the cell just played is the rest of a double click. */
const DOUBLE_PRESS_MS = 500;

/** The board that this tab is on, kept for a reload. */
const BOOKMARK = 'minesweeper.lesson';
const bookmarkSchema = v.object({ id: v.picklist(LESSON_IDS), board: v.number() });
type Bookmark = v.InferOutput<typeof bookmarkSchema>;

/** Something new to say: the next step or a board's moral, after any move; or a remark. */
export type Turn =
  { readonly kind: 'step'; readonly move?: CellMove } | { readonly kind: 'remark' };

/** Takes the route's game through one lesson's boards and their steps. */
@Injectable()
export class LessonRun implements OnDestroy {
  private readonly store = inject(GameStore);
  private readonly clock = inject(Clock);
  private readonly progress = inject(LessonProgress);
  private readonly at = signal<Bookmark & { step: number }>({ id: 'one-clue', board: 0, step: 0 });
  private readonly said = signal<Remark | undefined>(undefined);
  private readonly turns = new Subject<Turn>();
  private cause: StartCause = inject(Router).navigated ? 'navigation' : 'page-load';
  private lastMove?: { readonly cell: number; readonly time: number };

  readonly id = computed(() => this.at().id);
  readonly boards = computed(() => COURSE[this.id()]);
  readonly boardIndex = computed(() => this.at().board);
  readonly board = computed(() => this.boards()[this.boardIndex()]);
  /** Undefined once the board is done. */
  readonly step = computed(() => this.board().steps.at(this.at().step));
  readonly isOver = computed(() => !this.step() && this.boardIndex() === this.boards().length - 1);
  /** The share of the lesson that is done, from 0 to 1. */
  readonly share = computed(
    () => (this.boardIndex() + this.at().step / this.board().steps.length) / this.boards().length,
  );
  readonly remark = this.said.asReadonly();
  readonly turns$ = this.turns.asObservable();

  constructor() {
    inject(Referee).follow((move) => this.allows(move));
    this.store
      .on('started', 'moved')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => {
        if (event.type === 'moved') this.follow(event.move, event.game.position);
        else this.introduce(event.game.position);
      });
  }

  ngOnDestroy(): void {
    this.store.close();
  }

  start(id: LessonId): void {
    const kept = this.cause === 'page-load' ? recall(BOOKMARK, bookmarkSchema) : undefined;
    this.show(kept?.id === id && kept.board in COURSE[id] ? kept : { id, board: 0 });
  }

  nextBoard(): void {
    if (!this.step() && !this.isOver()) this.show({ id: this.id(), board: this.boardIndex() + 1 });
  }

  hint(): void {
    const [step, position] = [this.step(), this.livePosition()];
    if (!step || !position) return;
    if (step.goal === 'start') return this.repeat();
    this.make(hintOn(step, position, this.said()?.kind === 'hint'));
  }

  /** Puts the step's own words and highlights back in place of a remark. */
  repeat(): void {
    this.said.set(undefined);
    this.turns.next({ kind: 'step' });
  }

  private show(bookmark: Bookmark): void {
    remember(BOOKMARK, bookmark);
    this.at.set({ ...bookmark, step: 0 });
    this.said.set(undefined);
    this.lastMove = undefined;
    this.store.open(exerciseSource(positionOf(this.board())), this.cause);
    this.cause = 'navigation';
  }

  private livePosition(): Position | undefined {
    return this.store.phase() === 'live' ? this.store.position() : undefined;
  }

  private introduce(position: Position): void {
    const [{ goal, clues, cells }] = this.board().steps;
    this.store.moveCursor(cellsAt(position, goal === 'start' ? cells : clues).at(0) ?? 0);
    this.turns.next({ kind: 'step' });
  }

  private allows(move: CellMove): boolean {
    const [step, position, last] = [this.step(), this.livePosition(), this.lastMove];
    if (!step || !position) return false;
    const remark = judgeMove(step, position, move);
    if (!remark) return true;
    if (last?.cell === move.cell && this.clock.now() - last.time < DOUBLE_PRESS_MS) return false;
    if (remark.kind === 'guessed') this.goTo(this.at().step + 1);
    this.make(remark);
    return false;
  }

  private make(remark: Remark): void {
    this.said.set(remark);
    this.turns.next({ kind: 'remark' });
  }

  private follow(move: CellMove, position: Position): void {
    if (position.outcome.kind === 'refused') return;
    this.lastMove = { cell: move.cell, time: this.clock.now() };
    this.said.set(undefined);
    const [{ steps }, from] = [this.board(), this.at().step];
    // A player may have flagged ahead, and so done a later step already.
    const next = steps.findIndex((step, index) => index >= from && !isDone(step, position));
    if (next === from) return;
    this.goTo(next < 0 ? steps.length : next);
    this.turns.next({ kind: 'step', move });
  }

  private goTo(step: number): void {
    this.at.update((at) => ({ ...at, step }));
    if (!this.isOver()) return;
    remember(BOOKMARK, null);
    this.progress.finish(this.id());
  }
}

function isDone(step: Step, position: Position): boolean {
  if (step.goal === 'find') return position.outcome.kind === 'opened';
  return position.status === 'won' || cellsLeft(step, position)?.length === 0;
}
