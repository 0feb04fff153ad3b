import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  resource,
  signal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { interval } from 'rxjs';
import { BoardTurn } from '../../../../board/board-turn';
import { cellName } from '../../../../board/cell-label';
import { Announcer } from '../../../../add-ons/speech/announcer';
import { Translator } from '../../../../i18n/translator';
import { Clock } from '../../../../platform/clock';
import { Reads } from '../../../../storage/reads';
import { listedBoardName } from '../../../../ui/names/listed-board-name';
import { MessagePage } from '../../../../ui/page/message-page';
import { PageFocus } from '../../../../ui/page/page-focus';
import { PageTitle } from '../../../../ui/page/page-title';
import { valueOf } from '../../../../ui/signals';
import { QuestionView } from '../question/question-view';
import { Quiz } from '../question/quiz';
import { SolverFailure } from '../solver-failure';
import { CaughtUp, Drill, MistakeQueue } from './mistake-queue';

/** Checked and not timed, since a timer stands still while the device sleeps. */
const DUE_CHECK_MS = 5000;

/** Positions from the player's own games, each just before a mistake. */
@Component({
  selector: 'app-mistakes-page',
  imports: [MatButton, MessagePage, QuestionView, RouterLink, SolverFailure],
  providers: [Quiz, MistakeQueue],
  templateUrl: './mistakes-page.html',
  styleUrl: '../page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MistakesPage {
  private readonly translator = inject(Translator);
  private readonly announcer = inject(Announcer);
  private readonly focus = inject(PageFocus);
  private readonly turn = inject(BoardTurn);
  private readonly quiz = inject(Quiz);
  private readonly queue = inject(MistakeQueue);

  protected readonly t = this.translator.t;
  protected readonly next = resource({ loader: ({ abortSignal }) => this.queue.next(abortSignal) });
  protected readonly isUnread = computed(() => valueOf(this.next) === 'unread');
  /** It stays while the next one loads. */
  protected readonly drill = signal<Drill | undefined>(undefined);
  protected readonly caughtUp = signal<CaughtUp | undefined>(undefined);
  /** One batch is too quick to be worth a screen. */
  protected readonly search = computed(() => {
    const search = this.queue.search();
    return search?.searched ? search : undefined;
  });

  constructor() {
    inject(PageTitle).follow(() => this.t('train.mistakes.title'));
    effect(() => {
      const next = valueOf(this.next);
      if (next && next !== 'unread') untracked(() => this.show(next));
    });
    const reads = inject(Reads);
    effect(() => {
      if (this.isUnread() && !reads.failing()) untracked(() => this.next.reload());
    });
    this.quiz.answered$.pipe(takeUntilDestroyed()).subscribe((answer) => {
      const drill = this.drill();
      if (drill) this.queue.record(drill.mistake, answer);
    });
    const clock = inject(Clock);
    interval(DUE_CHECK_MS)
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        const { nextDue = Infinity } = this.caughtUp() ?? {};
        if (nextDue <= clock.date().getTime()) this.next.reload();
      });
  }

  protected introOf({ question }: Drill): string {
    const cell = cellName(this.t, this.turn.drawn(question), question.played);
    const isMine = question.provenMines?.includes(question.played);
    return this.t(isMine ? 'train.mistakes.mine' : 'train.mistakes.guess', { cell });
  }

  protected sourceOf({ game }: Drill): string {
    const date = new Date(game.endedAt).toLocaleDateString(this.translator.language(), {
      dateStyle: 'medium',
    });
    return this.t('train.mistakes.source', { board: listedBoardName(this.t, game), date });
  }

  protected outlookOf({ hasGames, nextDue }: CaughtUp): string {
    if (nextDue === undefined) return this.t(`train.mistakes.${hasGames ? 'none' : 'noGames'}`);
    const when = new Date(nextDue).toLocaleString(this.translator.language(), {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    return this.t('train.mistakes.nextDue', { when });
  }

  private show(next: Drill | CaughtUp): void {
    if ('question' in next) {
      this.caughtUp.set(undefined);
      this.drill.set(next);
      return this.quiz.ask(next.question);
    }
    if (this.drill()) {
      this.focus.toMain();
      this.announcer.say(({ t }) => [t('train.mistakes.done'), this.outlookOf(next)]);
    }
    this.drill.set(undefined);
    this.caughtUp.set(next);
  }
}
