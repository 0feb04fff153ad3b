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
import { map } from 'rxjs';
import type { PuzzleRequest } from '../../../../core/solver/puzzles/plan';
import { problemText } from '../../../../links/read-link';
import { Translator } from '../../../../i18n/translator';
import { PageTitle } from '../../../../ui/page-title';
import { valueOf } from '../../../../ui/signals';
import { WrongLink } from '../../../../ui/wrong-link';
import { AnswerLog } from '../answer-log';
import { QuestionView } from '../question/question-view';
import { Quiz } from '../question/quiz';
import { SolverFailure } from '../solver-failure';
import { readPuzzleLink } from './puzzle-link';
import { PuzzleMaker, freshSeed } from './puzzle-maker';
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
        [status]="status()"
        [nextLabel]="t('train.next')"
        (next)="goOn()"
      >
        <div class="bar">
          <app-theme-menu [theme]="request()?.theme" />
          @if (tally().tries) {
            <span>{{ t('train.tally', tally()) }}</span>
          }
        </div>
      </app-question>
    }
  `,
  styleUrl: '../page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzlePage {
  private readonly translator = inject(Translator);
  private readonly router = inject(Router);
  private readonly maker = inject(PuzzleMaker);
  private readonly link = toSignal(inject(ActivatedRoute).queryParams.pipe(map(readPuzzleLink)), {
    requireSync: true,
  });

  protected readonly t = this.translator.t;
  protected readonly quiz = inject(Quiz);
  protected readonly problem = computed(() => {
    const link = this.link();
    return 'error' in link ? problemText(this.translator, link.error) : undefined;
  });
  protected readonly request = linkedSignal((): PuzzleRequest | undefined => {
    const link = this.link();
    return 'error' in link ? undefined : { ...link.value, seed: link.value.seed ?? freshSeed() };
  });
  protected readonly puzzle = resource({
    params: this.request,
    loader: ({ params }) => this.maker.make(params),
  });
  /** Of this run of puzzles. */
  protected readonly tally = linkedSignal({
    source: computed(() => this.request()?.seed),
    computation: () => ({ right: 0, tries: 0 }),
  });
  protected readonly status = computed(() => {
    const { index = 0 } = this.request() ?? {};
    return this.t('train.number', { number: index + 1 });
  });

  constructor() {
    inject(PageTitle).follow(() => this.t(this.problem() ? 'link.title' : 'train.title'));
    effect(() => {
      const puzzle = valueOf(this.puzzle);
      untracked(() => (puzzle ? this.quiz.ask(puzzle) : this.quiz.stop()));
    });
    const log = inject(AnswerLog);
    this.quiz.answered$.pipe(takeUntilDestroyed()).subscribe((answer) => {
      log.add(answer);
      const point = Number(answer.isRight && !answer.hinted);
      this.tally.update(({ right, tries }) => ({ right: right + point, tries: tries + 1 }));
    });
  }

  /** A seeded link keeps the puzzle's number, so that a reload or a copy opens the same one. */
  protected goOn(): void {
    const [link, request] = [this.link(), this.request()];
    if (!request || this.puzzle.isLoading()) return;
    const index = request.index + 1;
    if ('error' in link || !link.value.seed) return this.request.set({ ...request, index });
    void this.router.navigate([], {
      queryParams: { puzzle: index + 1 },
      queryParamsHandling: 'merge',
      replaceUrl: true,
    });
  }
}
