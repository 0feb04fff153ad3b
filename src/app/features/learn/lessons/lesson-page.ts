import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { map } from 'rxjs';
import { quote } from '../../../links/read-link';
import { Translator } from '../../../i18n/translator';
import { PageTitle } from '../../../ui/page/page-title';
import { WrongLink } from '../../../ui/page/wrong-link';
import { LESSON_IDS, isLessonId } from './lesson-list';
import { LessonRun } from './lesson-run';
import { LessonView } from './lesson-view';
import { LessonWords } from './lesson-words';

/** The lesson that the address names. */
@Component({
  selector: 'app-lesson-page',
  imports: [LessonView, WrongLink],
  providers: [LessonRun, LessonWords],
  template: `
    @if (lesson()) {
      <app-lesson />
    } @else {
      <app-wrong-link [message]="problem()" />
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonPage {
  private readonly t = inject(Translator).t;
  private readonly id = toSignal(
    inject(ActivatedRoute).paramMap.pipe(map((params) => params.get('id') ?? '')),
    { requireSync: true },
  );

  protected readonly lesson = computed(() => {
    const id = this.id();
    return isLessonId(id) ? id : undefined;
  });
  protected readonly problem = computed(() =>
    this.t('lesson.unknown', { id: quote(this.id()), ids: LESSON_IDS.join(this.t('gap.items')) }),
  );

  constructor() {
    const run = inject(LessonRun);
    // It must be listening before the first step.
    inject(LessonWords);
    effect(() => {
      const lesson = this.lesson();
      if (lesson) untracked(() => run.start(lesson));
    });
    inject(PageTitle).follow(() => {
      const lesson = this.lesson();
      return this.t(lesson ? `lessons.${lesson}.name` : 'link.title');
    });
  }
}
