import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Translator } from '../../../i18n/translator';
import { PageTitle } from '../../../ui/page/page-title';
import { LessonProgress } from '../lessons/lesson-progress';
import { NextStep } from '../train/overview/next-step';
import { Training } from '../train/overview/training';
import { TrainingPanel } from '../train/overview/training-panel';
import { LessonCards } from './lesson-cards';

/** The lessons, and what to do next. */
@Component({
  selector: 'app-hub-page',
  imports: [LessonCards, NextStep, TrainingPanel],
  providers: [Training],
  templateUrl: './hub-page.html',
  styleUrl: './hub-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HubPage {
  protected readonly t = inject(Translator).t;
  protected readonly progress = inject(LessonProgress);

  constructor() {
    inject(PageTitle).follow(() => this.t('learn.title'));
  }
}
