import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  inject,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { range } from 'es-toolkit';
import { onePressPerGesture } from '../../../../ui/one-press';
import { Announcer } from '../../../../add-ons/speech/announcer';
import { Translator } from '../../../../i18n/translator';
import { MessagePage } from '../../../../ui/page/message-page';
import { QuestionView } from '../question/question-view';
import { Quiz } from '../question/quiz';
import { SolverFailure } from '../solver-failure';
import { themeName } from '../themes';
import { MAX_MISSES, Rush } from './rush';

/** A timed run, its result, and the misses to look over. */
@Component({
  selector: 'app-rush-page',
  imports: [MatButton, MessagePage, QuestionView, SolverFailure],
  providers: [Quiz, Rush],
  templateUrl: './rush-page.html',
  styleUrls: ['../page.scss', './rush-page.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RushPage {
  private readonly translator = inject(Translator);
  private readonly result = viewChild<unknown, ElementRef<HTMLElement>>('result', {
    read: ElementRef,
  });

  protected readonly t = this.translator.t;
  protected readonly quiz = inject(Quiz);
  protected readonly rush = inject(Rush);
  protected readonly themeName = themeName;
  protected readonly lives = range(MAX_MISSES);
  /** Which miss is being looked over. */
  protected readonly missShown = signal<number | undefined>(undefined);

  protected readonly clock = computed(() => {
    const seconds = this.rush.secondsLeft();
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  });
  protected readonly missCount = computed(() =>
    this.t('train.rush.misses', { count: this.rush.run().misses.length, max: MAX_MISSES }),
  );
  protected readonly ending = computed(() =>
    this.t(this.rush.secondsLeft() ? 'train.rush.outOfMisses' : 'train.rush.outOfTime'),
  );
  protected readonly intro = computed(() => {
    const { spentMs, phase } = this.rush.run();
    if (phase === 'ending') return this.ending();
    return spentMs === undefined ? this.t('train.rush.rules') : '';
  });
  protected readonly status = computed(() => {
    const { score, spentMs } = this.rush.run();
    if (spentMs === undefined) return '';
    return this.t('train.rush.status', { score, count: this.rush.secondsLeft() });
  });
  protected readonly isRecord = computed(
    () => this.rush.run().score > (this.rush.best() ?? Infinity),
  );
  protected readonly heading = computed(() =>
    this.t('train.rush.solved', { count: this.rush.run().score }),
  );
  protected readonly summary = computed(() => {
    const score = this.rush.best() ?? 0;
    const best = this.isRecord() ? 'train.rush.newBest' : 'train.rush.yourBest';
    const hasBest = this.isRecord() || score > 0;
    return this.translator.join([this.ending(), ...(hasBest ? [this.t(best, { score })] : [])]);
  });

  constructor() {
    onePressPerGesture();
    const announcer = inject(Announcer);
    // Not to a button, which a key meant for the board would press.
    afterRenderEffect(() => {
      const result = this.result()?.nativeElement;
      result?.focus();
      if (result) untracked(() => announcer.say(() => [this.summary(), this.heading()]));
    });
  }

  /** Past the last miss it goes back to the result. */
  protected lookOver(index: number): void {
    const miss = this.rush.run().misses.at(index);
    this.missShown.set(miss && index);
    if (miss) this.quiz.lookOver(miss);
  }
}
