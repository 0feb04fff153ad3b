import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import back from '@material-symbols/svg-400/rounded/arrow_back.svg';
import { CellNote, CellNotes } from '../../../board/cell-view';
import { commandFor } from '../../../core/input/keys';
import { GameStore } from '../../../game';
import { Translator } from '../../../i18n/translator';
import { Mood } from '../../../ui/face';
import { Icon } from '../../../ui/icon';
import { PageFocus } from '../../../ui/page/page-focus';
import { Exercise } from '../exercise/exercise';
import { Step, cellsAt } from './lesson';
import { LessonRun } from './lesson-run';
import { LessonWords } from './lesson-words';
import { WayOn } from './way-on';

/** The lesson that is running: its board, and the coach's words. */
@Component({
  selector: 'app-lesson',
  imports: [Exercise, Icon, MatButton, MatIconButton, NgTemplateOutlet, RouterLink, WayOn],
  templateUrl: './lesson-view.html',
  styleUrl: './lesson-view.scss',
  host: { '(keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonView {
  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
  protected readonly run = inject(LessonRun);
  protected readonly words = inject(LessonWords);
  protected readonly back = back;

  private readonly focus = inject(PageFocus);

  /** A paused board shows no numbers to draw on. */
  private readonly isLive = computed(() => this.store.phase() === 'live');
  protected readonly proof = computed(() => (this.isLive() ? this.run.remark()?.proof : undefined));
  protected readonly notes = computed((): CellNotes => {
    const [step, position] = [this.run.step(), this.store.position()];
    if (!position || !this.isLive() || this.proof()) return new Map();
    const [places, note]: [Step['cells'], CellNote] =
      step?.goal === 'start' ? [step.cells, { start: true }] : [step?.clues, { highlight: 'clue' }];
    const own = cellsAt(position, places).map((cell) => [cell, note] as const);
    return new Map([...own, ...(this.run.remark()?.notes ?? [])]);
  });
  /** A remark needs the coach's room, so the task goes beside the button. */
  protected readonly isTaskAside = computed(() => !!this.run.step() && !!this.run.remark());
  protected readonly mood = computed((): Mood => {
    if (!this.run.step()) return 'cool';
    return this.run.remark()?.kind === 'mistake' ? 'sad' : 'smile';
  });

  protected onKey(event: KeyboardEvent): void {
    const isOnBoard = (event.target as Element).closest('[role=grid]');
    if (isOnBoard && !event.repeat && commandFor('board', event) === 'hint') this.run.hint();
  }

  /** One button asks for a hint and puts a proof away, so that the focus never loses its place. */
  protected help(): void {
    if (this.proof()) this.run.repeat();
    else this.run.hint();
    if (!this.proof()) this.focus.toBoard();
  }
}
