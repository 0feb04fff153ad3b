import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import tick from '@material-symbols/svg-400/rounded/check_circle-fill.svg';
import { DrawnBoard } from '../../../board/drawn-board';
import { Translator } from '../../../i18n/translator';
import { Icon } from '../../../ui/icon';
import { LESSON_IDS, LessonId } from '../lessons/lesson-list';
import { LessonProgress } from '../lessons/lesson-progress';

const PICTURES: Readonly<Record<LessonId, readonly string[]>> = {
  'one-clue': ['000', '011', '01.'],
  'flags-and-chords': ['111', '1F1', '111'],
  '1-1': ['...', '111', '000'],
  '1-2': ['..F', '122', '000'],
  '1-2-1': ['F.F', '121', '000'],
  reduction: ['...', '23F', 'F21'],
  chain: ['...', '12.', '01.'],
  count: ['1F.', '23.', 'F..'],
  guess: ['.?.', '?1?', '.?.'],
};

/** A link to each lesson, in order, marking those that are done and the one to take next. */
@Component({
  selector: 'app-lesson-cards',
  imports: [DrawnBoard, Icon, RouterLink],
  templateUrl: './lesson-cards.html',
  styleUrl: './lesson-cards.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonCards {
  protected readonly t = inject(Translator).t;
  protected readonly progress = inject(LessonProgress);
  protected readonly ids = LESSON_IDS;
  protected readonly pictures = PICTURES;
  protected readonly tick = tick;
}
