import { Injectable, computed, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Announcer } from '../../../add-ons/speech/announcer';
import { speakMove } from '../../../add-ons/speech/speak-move';
import type { Voice } from '../../../add-ons/speech/voice';
import { cellName } from '../../../board/cell-label';
import { GameStore } from '../../../game';
import { Translator } from '../../../i18n/translator';
import { TOUCH_SCREEN, mediaMatches } from '../../../platform/media';
import { Goal, cellsAt, cellsLeft } from './lesson';
import { LessonRun, Turn } from './lesson-run';

/** The control that each goal needs. */
const CONTROLS = {
  start: 'open',
  open: 'open',
  find: 'open',
  guess: 'open',
  flag: 'flag',
  unflag: 'flag',
  chord: 'chord',
  clear: 'both',
} as const satisfies Record<Goal, string>;

/** What the lesson says now, each part empty when it has none. It speaks them at every turn. */
@Injectable()
export class LessonWords {
  private readonly translator = inject(Translator);
  private readonly t = this.translator.t;
  private readonly store = inject(GameStore);
  private readonly run = inject(LessonRun);
  private readonly touchScreen = mediaMatches(TOUCH_SCREEN);

  readonly remark = computed(() => this.translator.say(this.run.remark()?.phrases ?? []));
  readonly text = computed(() => this.t(this.run.step()?.text ?? this.run.board().moral));
  /** The places that the board's highlights and mark stand for. */
  readonly places = computed(() => {
    const [step, position, t] = [this.run.step(), this.store.position(), this.t];
    if (!step || !position) return '';
    if (step.goal === 'start') {
      const [start] = cellsAt(position, step.cells);
      return t('lesson.marked', { cell: cellName(t, position, start) });
    }
    const clues = cellsAt(position, step.clues).map((cell) =>
      t('lesson.clue', { value: position.cells[cell], cell: cellName(t, position, cell) }),
    );
    return clues.length ? t('lesson.highlighted', { clues: clues.join(t('gap.clause')) }) : '';
  });
  readonly task = computed(() => {
    const [step, position] = [this.run.step(), this.store.position()];
    if (!step || !position) return this.run.isOver() ? this.t('lesson.complete') : '';
    const count = cellsLeft(step, position)?.length ?? position.safeLeft;
    return this.t(`lesson.task.${step.goal}`, { count });
  });
  /** Any lesson may be a player's first, by the link from a lost game. */
  readonly how = computed(() => {
    const step = this.run.step();
    if (!step) return '';
    if (this.store.flagMode()) return this.t('lesson.flagMode');
    return this.t(`lesson.${this.touchScreen() ? 'touch' : 'mouse'}.${CONTROLS[step.goal]}`);
  });

  constructor() {
    const announcer = inject(Announcer);
    this.run.turns$
      .pipe(takeUntilDestroyed())
      .subscribe((turn) => announcer.say((voice) => this.speak(voice, turn).filter(Boolean)));
  }

  private speak(voice: Voice, turn: Turn): string[] {
    if (turn.kind === 'remark') {
      // A proof speaks the remark itself.
      if (this.run.remark()?.proof) return [];
      return [this.remark(), this.run.step() ? '' : this.text(), this.task()];
    }
    // This takes the place of the game's own announcement, and a lesson's time means nothing.
    const game = this.store.game();
    const isPlaying = game?.position.status === 'playing';
    const moved = turn.move && isPlaying ? speakMove(voice, game, turn.move) : [];
    return [...moved, this.text(), this.places(), this.task(), voice.brief ? '' : this.how()];
  }
}
