import { DOCUMENT, Injectable, OnDestroy, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import { Subject } from 'rxjs';
import * as v from 'valibot';
import type { CellMove } from '../../../../core/engine/move';
import type { StartCause } from '../../../../game';
import { GameStore, Referee, elapsedMs } from '../../../../game';
import { Clock } from '../../../../platform/clock';
import { recall, remember } from '../../../../platform/tab-memory';
import { exerciseSource } from '../../exercise/exercise-source';
import { Answer, Choice, Question, choiceIn, idOf } from './question';

/** The questions that have had a hint and no answer yet, kept for a reload. */
const HINTED = 'minesweeper.hinted';
const hintedIds = (): string[] => recall(HINTED, v.array(v.string())) ?? [];

/** Puts one question at a time on the route's board. An answer opens nothing: its proof follows. */
@Injectable()
export class Quiz implements OnDestroy {
  private readonly store = inject(GameStore);
  private readonly clock = inject(Clock);
  private readonly page = inject(DOCUMENT);
  private readonly asked = signal<Question | undefined>(undefined);
  private readonly given = signal<Answer | undefined>(undefined);
  private readonly wantsHint = signal(false);
  private readonly answers = new Subject<Answer>();
  private cause: StartCause = inject(Router).navigated ? 'navigation' : 'page-load';
  private takesMoves = false;

  readonly question = this.asked.asReadonly();
  readonly answer = this.given.asReadonly();
  readonly hinted = this.wantsHint.asReadonly();
  /** At most once for each question. */
  readonly answered$ = this.answers.asObservable();

  constructor() {
    inject(Referee).follow((move) => this.allows(move));
  }

  ngOnDestroy(): void {
    this.store.close();
  }

  ask(question: Question): void {
    this.show(question);
    this.wantsHint.set(hintedIds().includes(idOf(question)));
    this.takesMoves = true;
    if (this.page.hidden) this.store.pause(this.clock.now());
  }

  /** Shows an earlier answer again. */
  lookOver(answer: Answer): void {
    this.show(answer.question);
    this.given.set(answer);
  }

  /** Notes that a hint has been seen. One that comes after the answer is of no help. */
  hint(): void {
    const question = this.asked();
    if (!question || !this.takesMoves || this.wantsHint()) return;
    this.wantsHint.set(true);
    remember(HINTED, [...hintedIds(), idOf(question)]);
  }

  giveUp(): void {
    this.settle({ isRight: false });
  }

  /** Leaves the board in sight, and takes no answer to it. */
  stop(): void {
    this.takesMoves = false;
  }

  /** The time that the question has been in sight, which a pause or a hidden tab doesn't add to. */
  shownMs(): number {
    const game = this.store.game();
    return game ? elapsedMs(game, this.clock.now()) : 0;
  }

  private show(question: Question): void {
    this.stop();
    this.asked.set(question);
    this.given.set(undefined);
    this.wantsHint.set(false);
    this.store.open(exerciseSource(question), this.cause);
    if (question.played !== undefined) this.store.moveCursor(question.played);
    this.cause = 'navigation';
  }

  private allows(move: CellMove): boolean {
    const [question, board] = [this.asked(), this.store.position()];
    if (!question || !board || !this.takesMoves || this.store.phase() !== 'live') return false;
    const choice = choiceIn(question, board, move);
    if (choice) this.settle(choice);
    return !choice;
  }

  private settle(choice: Choice): void {
    const question = this.asked();
    if (!question || !this.takesMoves) return;
    this.stop();
    const answer = { ...choice, question, hinted: this.wantsHint(), ms: this.shownMs() };
    remember(
      HINTED,
      hintedIds().filter((id) => id !== idOf(question)),
    );
    this.given.set(answer);
    this.answers.next(answer);
  }
}
