import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  resource,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { isEqual } from 'es-toolkit';
import { map } from 'rxjs';
import type { PuzzleRequest } from '../../../../core/solver/puzzles/plan';
import { problemText } from '../../../../links/read-link';
import { Translator } from '../../../../i18n/translator';
import { PageTitle } from '../../../../ui/page/page-title';
import { valueOf } from '../../../../ui/signals';
import { WrongLink } from '../../../../ui/page/wrong-link';
import { AnswerLog } from '../answer-log';
import type { Answer } from '../question/question';
import { QuestionView } from '../question/question-view';
import { Quiz } from '../question/quiz';
import { SolverFailure } from '../solver-failure';
import { readPuzzleLink } from './puzzle-link';
import { PuzzleMaker } from './puzzle-maker';
import { PuzzlePlace, keepPlace, placeAt } from './puzzle-place';
import { ThemeMenu } from './theme-menu';

/** Puzzles without end, of one theme or mixed. */
@Component({
  selector: 'app-puzzle-page',
  imports: [QuestionView, SolverFailure, ThemeMenu, WrongLink],
  providers: [Quiz],
  template: `
    @if (problem(); as message) {
      <app-wrong-link [message]="message" />
    } @else if (puzzle.error()) {
      <app-solver-failure (retry)="puzzle.reload()" />
    } @else if (quiz.question(); as question) {
      <app-question
        [question]="question"
        [intro]="past() === 'answered' ? t('train.again') : ''"
        [status]="status()"
        [nextLabel]="t('train.next')"
        (next)="goOn()"
      >
        <div class="bar">
          <app-theme-menu [theme]="request()?.theme" />
          @let tally = place()?.tally;
          @if (puzzle.isLoading()) {
            <span class="waiting">{{ t('coach.working') }}</span>
          } @else if (tally && tally.tries) {
            <span>{{ t('train.tally', tally) }}</span>
          }
        </div>
      </app-question>
    } @else {
      <p class="waiting" role="status">{{ t('coach.working') }}</p>
    }
  `,
  styleUrl: '../page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzlePage {
  private readonly translator = inject(Translator);
  private readonly router = inject(Router);
  private readonly maker = inject(PuzzleMaker);
  private readonly log = inject(AnswerLog);
  private readonly link = toSignal(inject(ActivatedRoute).queryParams.pipe(map(readPuzzleLink)), {
    requireSync: true,
  });

  protected readonly t = this.translator.t;
  protected readonly quiz = inject(Quiz);
  protected readonly problem = computed(() => {
    const link = this.link();
    return 'error' in link ? problemText(this.translator, link.error) : undefined;
  });
  protected readonly place = linkedSignal((): PuzzlePlace | undefined => {
    const link = this.link();
    return 'error' in link ? undefined : placeAt(link.value);
  });
  protected readonly request = computed(
    (): PuzzleRequest | undefined => {
      const [link, place] = [this.link(), this.place()];
      if ('error' in link || !place) return undefined;
      return { theme: link.value.theme, seed: place.seed, index: place.index };
    },
    { equal: isEqual },
  );
  protected readonly puzzle = resource({
    params: this.request,
    loader: ({ params }) => this.maker.make(params),
  });
  /** Read beside the puzzle, so that slow storage never keeps the board away. */
  private readonly earlier = resource({
    params: this.quiz.question,
    loader: ({ params }) => this.log.pastOf(params),
  });
  protected readonly past = computed(() => valueOf(this.earlier));
  protected readonly status = computed(() => {
    const { index = 0 } = this.request() ?? {};
    return this.t('train.number', { number: index + 1 });
  });

  constructor() {
    inject(PageTitle).follow(() => this.t(this.problem() ? 'link.title' : 'train.title'));
    effect(() => {
      const question = valueOf(this.puzzle);
      untracked(() => {
        const choice = this.place()?.choice;
        if (!question) this.quiz.stop();
        else if (choice) this.quiz.lookOver({ ...choice, question, hinted: false, ms: 0 });
        else this.quiz.ask(question);
      });
    });
    effect(() => {
      const [link, place] = [this.link(), this.place()];
      if (place && !('error' in link)) keepPlace(link.value, place);
    });
    effect(() => {
      if (this.past() === 'hinted') untracked(() => this.quiz.hint());
    });
    effect(() => {
      const question = this.quiz.question();
      if (question && this.quiz.hinted() && this.past() === 'new') this.log.addHint(question);
    });
    this.quiz.answered$.pipe(takeUntilDestroyed()).subscribe((answer) => this.take(answer));
  }

  /** A seeded link keeps the puzzle's number, so that a reload or a copy opens the same one. */
  protected goOn(): void {
    const [link, place] = [this.link(), this.place()];
    if (!place || this.puzzle.isLoading()) return;
    const index = place.index + 1;
    if ('error' in link || !link.value.seed)
      return this.place.set({ ...place, index, choice: undefined });
    void this.router.navigate([], {
      queryParams: { puzzle: index + 1 },
      queryParamsHandling: 'merge',
      replaceUrl: true,
    });
  }

  private take(answer: Answer): void {
    const place = this.place();
    if (!place) return;
    const { isRight, cell, hinted } = answer;
    const { right, tries } = place.tally;
    const isFirst = this.past() !== 'answered';
    if (isFirst) this.log.add(answer);
    const tally = isFirst
      ? { right: right + Number(isRight && !hinted), tries: tries + 1 }
      : place.tally;
    this.place.set({ ...place, tally, choice: { isRight, cell } });
  }
}
