import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { GameStore } from '../game-store';
import { Hints } from '../assist/hints';
import { OddsOverlay } from '../assist/odds-overlay';
import { Translator } from '../../i18n/translator';
import { SaveClaims } from '../../storage/save-claims';
import { GameActions } from '../result/game-actions';
import { ResultPresenter } from '../result/result-presenter';

/** The words under the board: a hint, the overlay's key, or what can be done with a finished game. */
@Component({
  selector: 'app-board-caption',
  imports: [MatButton, GameActions],
  template: `
    @if (hints.shown(); as hint) {
      <section class="hint" [attr.aria-label]="t('tools.hint')">
        <p tabindex="0">{{ translator.say(hint.phrases) }}</p>
        @if (hint.more) {
          <button matButton (click)="hints.ask()">{{ t('coach.more') }}</button>
        }
        <button matButton (click)="hints.dismiss()">
          {{ t('action.dismiss') }}
        </button>
      </section>
    } @else if (presenter.afterword(); as result) {
      @defer (on immediate) {
        <app-game-actions [result]="result" />
      }
    } @else if (caption(); as caption) {
      <p class="caption">{{ caption }}</p>
    }
  `,
  styleUrl: './board-caption.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardCaption {
  protected readonly translator = inject(Translator);
  protected readonly t = this.translator.t;
  private readonly store = inject(GameStore);
  protected readonly hints = inject(Hints);
  protected readonly presenter = inject(ResultPresenter);

  private readonly claims = inject(SaveClaims);
  private readonly overlay = inject(OddsOverlay);

  protected readonly caption = computed(() => {
    const { t, overlay } = this;
    const isMarked =
      this.store.status() === 'ready' && this.store.game()?.origin.start !== undefined;
    const isTaken = this.claims.takenSlot() === this.store.game()?.origin.slot;
    if (isTaken && this.store.status() === 'ready') return t('unfinished.elsewhere');
    if (isMarked) return t('coach.startHere');
    if (overlay.failed()) return t('coach.failed');
    if (!overlay.on()) return undefined;
    return t(overlay.odds()?.exact === false ? 'coach.oddsEstimated' : 'coach.odds');
  });
}
