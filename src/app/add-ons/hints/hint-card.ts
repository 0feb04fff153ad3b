import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import type { Board } from '../../board/board';
import { ProofView } from '../../board/proof/proof-view';
import { GameStore } from '../../game';
import { Translator } from '../../i18n/translator';
import { pageKeys } from '../../ui/page/page-keys';
import { Hints, ShownHint } from './hints';

/** A hint's words, or its proof step by step. */
@Component({
  selector: 'app-hint-card',
  imports: [MatButton, ProofView],
  template: `
    <section [attr.aria-label]="t('tools.hint')">
      @if (hint().proofs; as proofs) {
        <app-proof [proof]="proofs" [board]="board()" announce>
          <button matButton (click)="hints.dismiss()">{{ t(away()) }}</button>
        </app-proof>
      } @else {
        <p tabindex="0">{{ translator.say(hint().phrases) }}</p>
        @if (hint().more) {
          <button matButton="tonal" (click)="hints.ask()">{{ t('coach.more') }}</button>
        }
        @if (!hints.choosing() && store.status() === 'playing') {
          <button matButton (click)="hints.choose()">{{ t('coach.why') }}</button>
        }
        <button matButton (click)="hints.dismiss()">{{ t(away()) }}</button>
      }
    </section>
  `,
  styleUrl: './hint-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HintCard {
  readonly hint = input.required<ShownHint>();
  readonly board = input.required<Board>();

  protected readonly translator = inject(Translator);
  protected readonly t = this.translator.t;
  protected readonly hints = inject(Hints);
  protected readonly store = inject(GameStore);
  protected readonly away = computed(() =>
    this.hints.choosing() ? 'coach.done' : 'action.dismiss',
  );

  private readonly proof = viewChild(ProofView);

  constructor() {
    this.hints.turns$.pipe(takeUntilDestroyed()).subscribe((by) => this.proof()?.turn(by));
    pageKeys('hint').subscribe(() => this.hints.dismiss());
  }
}
