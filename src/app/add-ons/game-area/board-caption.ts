import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Board } from '../../board/board';
import { GameStore } from '../../game';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';
import { SaveClaims } from '../../storage/save-claims';
import { HintCard } from '../hints/hint-card';
import { Hints } from '../hints/hints';
import { OddsOverlay } from '../hints/odds-overlay';
import { PointerKeys } from '../pointer-keys/pointer-keys';
import { ResultPresenter } from '../result/result-presenter';
import { ResultSummary } from '../result/result-summary';
import { ModeNotes } from '../forgiving/mode-notes';
import { MODE_VARIANTS } from '../../core/variants/mode-table';

/** The words under the board: a hint, the overlay's key, or what can be done with a finished game. */
@Component({
  selector: 'app-board-caption',
  imports: [ResultSummary, HintCard, MatButton, ModeNotes, PointerKeys],
  template: `
    @defer (when settings.pointerKeys()) {
      <app-pointer-keys [board]="board()" />
    }
    @if (hasGuessRule()) {
      <app-mode-notes [board]="board()" />
    }
    @if (hints.isSlow()) {
      <div class="caption">
        <p>{{ t('coach.working') }}</p>
      </div>
    }
    <!-- The card loads while the solver does. -->
    @if (hints.shown() || hints.isWaiting()) {
      @defer (on immediate) {
        @if (hints.shown(); as hint) {
          <app-hint-card [hint]="hint" [board]="board()" />
        }
      }
    } @else if (presenter.summary(); as result) {
      @defer (on immediate) {
        <app-result-summary [result]="result" [board]="board()" />
      }
    } @else if (caption(); as caption) {
      <div class="caption">
        <p>{{ caption }}</p>
        @if (overlay.on() && store.status() === 'playing') {
          <button matButton (click)="hints.choose()">{{ t('coach.why') }}</button>
        }
      </div>
    }
  `,
  styleUrl: './board-caption.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardCaption {
  readonly board = input.required<Board>();

  private readonly translator = inject(Translator);
  protected readonly t = this.translator.t;
  protected readonly store = inject(GameStore);
  protected readonly settings = inject(SettingsStore);
  protected readonly hints = inject(Hints);
  protected readonly presenter = inject(ResultPresenter);

  private readonly claims = inject(SaveClaims);
  protected readonly overlay = inject(OddsOverlay);

  protected readonly hasGuessRule = computed(
    () => !!MODE_VARIANTS[this.store.rules()?.mode ?? 'classic'].guessRule,
  );
  protected readonly caption = computed(() => {
    const { t, overlay } = this;
    const isMarked = this.store.status() === 'ready' && this.store.origin()?.start !== undefined;
    const isTaken = this.claims.takenSlot() === this.store.origin()?.slot;
    if (isTaken && this.store.status() === 'ready') return t('unfinished.elsewhere');
    if (isMarked) return t('coach.startHere');
    if (overlay.failed()) return t('coach.failed');
    const isOver = this.store.status() === 'won' || this.store.status() === 'lost';
    if (!overlay.on() || isOver) return undefined;
    if (this.store.phase() === 'live' && this.store.status() === 'playing' && !overlay.odds())
      return t('coach.working');
    return this.translator.join(overlay.legend().map((key) => t(key)));
  });
}
