import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  booleanAttribute,
  computed,
  effect,
  inject,
  input,
  output,
  untracked,
  viewChild,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { map } from 'rxjs';
import { Announcer } from '../../../../add-ons/speech/announcer';
import { BoardTurn } from '../../../../board/board-turn';
import { CellNotes } from '../../../../board/cell-view';
import { highlightNotes } from '../../../../board/highlights';
import { turnPhrases } from '../../../../board/turn';
import { neighbours } from '../../../../core/engine/grid';
import { describeHint, percentOf } from '../../../../core/solver/proof/hint-words';
import { lessonOf } from '../../../../core/solver/puzzles/themes';
import { GameStore } from '../../../../game';
import { Translator } from '../../../../i18n/translator';
import { DoublePress } from '../../../../ui/double-press';
import { Mood } from '../../../../ui/face';
import { PageFocus } from '../../../../ui/page/page-focus';
import { untilChange, valueOf } from '../../../../ui/signals';
import { Solver } from '../../../../workers/solver';
import { Exercise } from '../../exercise/exercise';
import { themeName } from '../themes';
import { explain } from './explanation';
import { Question, asksForMine } from './question';
import { Quiz } from './quiz';

/** A board with more columns than this gets a wider stage. */
const WIDEST_PUZZLE = 10;

/** The quiz's question and, once it is answered, the verdict and its proof. */
@Component({
  selector: 'app-question',
  imports: [Exercise, MatButton, RouterLink],
  templateUrl: './question-view.html',
  styleUrl: './question-view.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuestionView {
  readonly question = input.required<Question>();
  /** Shown and spoken before the task. */
  readonly intro = input('');
  /** Only spoken before the task, for what the page shows above the board. */
  readonly status = input('');
  /** Against the clock: no hint, no proof and no button. */
  readonly hurried = input(false, { transform: booleanAttribute });
  readonly nextLabel = input('');
  readonly next = output();

  protected readonly translator = inject(Translator);
  protected readonly t = this.translator.t;
  protected readonly store = inject(GameStore);
  protected readonly quiz = inject(Quiz);
  protected readonly lessonOf = lessonOf;
  protected readonly themeName = themeName;

  private readonly solver = inject(Solver);
  private readonly announcer = inject(Announcer);
  private readonly presses = inject(DoublePress);
  private readonly focus = inject(PageFocus);
  private readonly turn = inject(BoardTurn);
  private readonly askedForHint = untilChange<true>(this.question);
  private readonly nextButton = viewChild<unknown, ElementRef<HTMLElement>>('nextButton', {
    read: ElementRef,
  });

  protected readonly explanation = rxResource({
    params: () => (this.hurried() ? undefined : this.quiz.answer()),
    stream: ({ params: answer }) => explain(this.solver, answer.question, answer),
  });
  private readonly wantsHint = computed(() => this.askedForHint() ?? this.quiz.hinted());
  protected readonly nudge = rxResource({
    params: () => (this.wantsHint() ? this.question() : undefined),
    stream: ({ params: question }) =>
      explain(this.solver, question, { isRight: false }).pipe(
        map(({ proofs: [proof] }) =>
          describeHint({ kind: 'safe', cell: proof.cell, proof }, question, 2),
        ),
      ),
  });
  private readonly explained = computed(() => valueOf(this.explanation));
  private readonly hint = computed(() => valueOf(this.nudge));

  protected readonly isWide = computed(() => this.question().cols > WIDEST_PUZZLE);
  protected readonly offersHint = computed(() => !this.hint() && !asksForMine(this.question()));
  protected readonly task = computed(() =>
    this.t(asksForMine(this.question()) ? 'train.flagMine' : 'train.openSafe'),
  );
  protected readonly hintText = computed(() => {
    if (this.nudge.error()) return this.t('coach.failed');
    const isTurned = this.turn.isTurned(this.question());
    return this.translator.say(turnPhrases(isTurned, this.hint()?.phrases ?? []));
  });
  protected readonly verdict = computed(() => {
    const answer = this.quiz.answer();
    if (answer?.isRight) return this.t('train.right');
    return this.t(answer?.cell === undefined ? 'train.shown' : 'train.wrong');
  });
  /** What was wrong with the chosen cell, where its proof doesn't say. */
  protected readonly reason = computed(() => {
    if (this.explanation.error()) return this.t('coach.failed');
    const risk = this.explained()?.risk;
    if (!risk || risk === 1) return '';
    return this.t('train.guess', { percent: percentOf(risk) });
  });
  /** A paused board shows no numbers to draw on. */
  protected readonly proofs = computed(() => {
    const proofs = this.explained()?.proofs;
    return proofs?.length && this.store.phase() === 'live' ? proofs : undefined;
  });
  protected readonly mood = computed((): Mood => {
    const answer = this.quiz.answer();
    if (answer?.cell === undefined) return 'smile';
    return answer.isRight ? 'cool' : 'sad';
  });
  protected readonly notes = computed((): CellNotes => {
    const [{ played, safe }, answer] = [this.question(), this.quiz.answer()];
    if (!answer) {
      return highlightNotes({ area: this.hint()?.highlights.area, guess: listOf(played) });
    }
    const chosen = listOf(answer.cell);
    if (answer.isRight) return highlightNotes({ safe: safe.length ? chosen : [] });
    return highlightNotes({ guess: chosen, safe: this.hurried() ? [...safe] : [] });
  });
  protected readonly inView = computed(() => {
    const question = this.question();
    const around = (cells: number[]): number[] =>
      cells.flatMap((cell) => neighbours(question, cell));
    return this.hint()?.highlights.area ?? around(around(around(listOf(question.played))));
  });

  constructor() {
    effect(() => {
      this.question();
      untracked(() => this.quiz.answer() ?? this.say(this.status(), this.intro(), this.task()));
    });
    effect(() => this.say(this.hintText()));
    effect(() => {
      if (this.hint()) untracked(() => this.quiz.hint());
    });
    // A proof speaks the verdict itself.
    effect(() => {
      const isUnexplained = this.quiz.answer() && (this.hurried() || this.explanation.error());
      if (isUnexplained) untracked(() => this.say(this.verdict(), this.reason()));
    });
    afterRenderEffect(() => {
      if (this.quiz.answer()) this.nextButton()?.nativeElement.focus();
    });
  }

  protected takeHint(): void {
    this.askedForHint.set(true);
    if (this.nudge.error()) this.nudge.reload();
    this.focus.toBoard();
  }

  /** The second half of a double Enter on the board would skip the proof. */
  protected ignoreStray(press: KeyboardEvent): void {
    if (this.presses.isStray(press, press.currentTarget as Element)) press.preventDefault();
  }

  private say(...sentences: string[]): void {
    untracked(() => this.announcer.say(() => sentences.filter(Boolean)));
  }
}

const listOf = (cell?: number): number[] => (cell === undefined ? [] : [cell]);
