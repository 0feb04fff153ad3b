import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterNextRender,
  computed,
  effect,
  inject,
  input,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Board } from '../../board/board';
import { cellName } from '../../board/cell-label';
import { highlightNotes } from '../../board/highlights';
import { ProofView } from '../../board/proof/proof-view';
import type { LossReport } from '../../core/solver/review/explain-loss';
import { wholePercent } from '../../i18n/format';
import { Translator } from '../../i18n/translator';
import { PageFocus } from '../../ui/page/page-focus';
import { Announcer } from '../speech/announcer';
import { LossCoach } from './loss-coach';

/** What would have avoided a loss, drawn on the board as it stood: a proof, or the safest guess. */
@Component({
  selector: 'app-loss-study',
  imports: [MatButton, ProofView],
  template: `
    <section tabindex="-1" [attr.aria-label]="t('verdict.before')">
      @if (report().proof; as proof) {
        <app-proof [proof]="proof" [board]="board()" announce>
          <button matButton (click)="end()">{{ t('verdict.done') }}</button>
        </app-proof>
      } @else {
        <p>{{ safest() }}</p>
        <button matButton (click)="end()">{{ t('verdict.done') }}</button>
      }
    </section>
  `,
  styleUrl: '../hints/hint-card.scss',
  host: { '(document:keydown.escape)': 'end()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LossStudy {
  readonly report = input.required<LossReport>();
  readonly board = input.required<Board>();

  protected readonly t = inject(Translator).t;
  protected readonly safest = computed(() => {
    const { safest = 0, lowestRisk } = this.report();
    const cell = cellName(this.t, this.board().drawnSize(), safest);
    return this.t('verdict.safest', { cell, lowest: wholePercent(lowestRisk) });
  });

  private readonly coach = inject(LossCoach);
  private readonly focus = inject(PageFocus);

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const announcer = inject(Announcer);
    effect((onCleanup) => {
      const { safest } = this.report();
      if (safest !== undefined)
        onCleanup(this.board().annotate(highlightNotes({ guess: [safest] })));
    });
    afterNextRender(() => {
      host.querySelector('section')?.focus({ preventScroll: true });
      const { safest } = this.report();
      if (safest === undefined) return;
      this.board().show([safest]);
      announcer.say(() => [this.safest()]);
    });
  }

  protected end(): void {
    this.coach.study(false);
    this.focus.toBoard();
  }
}
