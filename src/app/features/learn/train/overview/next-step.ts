import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Params, RouterLink } from '@angular/router';
import { Translator } from '../../../../i18n/translator';
import { LessonProgress } from '../../lessons/lesson-progress';
import { themeName } from '../themes';
import { Training } from './training';

interface Step {
  readonly label: string;
  readonly path: string;
  readonly query?: Params;
}

/** The one button for what to train next. */
@Component({
  selector: 'app-next-step',
  imports: [MatButton, RouterLink],
  template: `
    @if (step(); as step) {
      <a
        matButton="filled"
        data-testid="next-step"
        [routerLink]="step.path"
        [queryParams]="step.query"
      >
        {{ step.label }}
      </a>
    }
  `,
  styles: ':host { display: grid; min-height: 40px; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NextStep {
  private readonly t = inject(Translator).t;
  private readonly training = inject(Training);
  private readonly lessons = inject(LessonProgress);

  protected readonly step = computed((): Step | undefined => {
    const [advice, t] = [this.training.advice(), this.t];
    if (!advice) return undefined;
    if (advice.kind === 'mistakes') {
      return { label: t('train.overview.toMistakes'), path: '/train/mistakes' };
    }
    if (advice.kind === 'theme') {
      const { theme, isUntried } = advice;
      const key = isUntried ? 'train.overview.toUntried' : 'train.overview.toWeakest';
      return { label: t(key, { name: themeName(t, theme) }), path: '/train', query: { theme } };
    }
    const name = t(`lessons.${advice.lesson}.name`);
    const label = this.lessons.done()?.length ? t('learn.nextLesson', { name }) : t('learn.start');
    return { label, path: `/learn/${advice.lesson}` };
  });
}
