import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterNextRender,
  inject,
  input,
  output,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { dropEarlierKeys } from '../../../ui/one-press';
import { Translator } from '../../../i18n/translator';
import { LessonId, drillOf, lessonAfter } from './lesson-list';

/** From a board that is done to the next, or from a lesson to its drill. It takes the focus. */
@Component({
  selector: 'app-way-on',
  imports: [MatButton, RouterLink],
  template: `
    @if (finished(); as id) {
      @let theme = drillOf(id);
      <a matButton="filled" routerLink="/train" [queryParams]="{ theme }">
        {{ t(theme ? 'learn.drill' : 'learn.mixedDrill') }}
      </a>
      @if (lessonAfter(id); as after) {
        <a matButton="outlined" [routerLink]="['/learn', after]">
          {{ labelOf(after) }}
        </a>
      } @else {
        <a matButton="outlined" routerLink="/">{{ t('link.play') }}</a>
      }
    } @else {
      <button matButton="filled" (click)="next.emit()">{{ t('lesson.continue') }}</button>
    }
  `,
  styles: ':host { display: grid; flex: 1; gap: 8px; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WayOn {
  /** The lesson, once its last board is done. */
  readonly finished = input<LessonId>();
  readonly next = output();

  protected readonly t = inject(Translator).t;
  protected readonly drillOf = drillOf;
  protected readonly lessonAfter = lessonAfter;

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    dropEarlierKeys();
    afterNextRender(() => host.querySelector<HTMLElement>('a, button')?.focus());
  }

  protected labelOf(lesson: LessonId): string {
    return this.t('learn.nextLesson', { name: this.t(`lessons.${lesson}.name`) });
  }
}
