import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Translator } from '../../../i18n/translator';
import { Byline } from '../byline';
import { ReplayControls } from '../replay-controls';
import { ReplaySource } from '../replay';
import { leadWords } from './review-words';
import { VerdictIcon } from '../../../ui/verdict-icon';
import { ReviewStore } from './review-store';
import { BoardTurn } from '../../../board/board-turn';
import { guessRuleOf } from '../../../core/variants/mode-table';

/** Why the game was lost, or how it was won, in one sentence. */
@Component({
  selector: 'app-review-lead',
  imports: [Byline, MatButton, VerdictIcon],
  template: `
    <h2 class="visually-hidden">{{ t('review.title') }}</h2>
    <app-byline />
    @if (lead(); as lead) {
      <app-verdict-icon [kind]="lead.icon" />
      <p>
        <span data-testid="lead">{{ lead.words }}</span>
        @if (lead.loss; as loss) {
          &ngsp;<button class="link" (click)="controls.show(loss.index)">
            {{ t('review.showMe') }}
          </button>
        }
      </p>
    } @else if (reviewStore.failed()) {
      <div class="wide">
        <div role="alert">{{ t('review.failed') }}</div>
        <button matButton (click)="reviewStore.start()">{{ t('review.retry') }}</button>
      </div>
    } @else {
      <label class="wide">
        {{ t('review.running') }}
        <progress [value]="reviewStore.progress()"></progress>
      </label>
    }
  `,
  styleUrl: './review-lead.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewLead {
  protected readonly t = inject(Translator).t;
  protected readonly reviewStore = inject(ReviewStore);
  protected readonly controls = inject(ReplayControls);

  private readonly turn = inject(BoardTurn);
  private readonly replay = inject(ReplaySource).replay();

  protected readonly lead = computed(() => {
    const review = this.reviewStore.review();
    if (!review) return undefined;
    const { game, statistics } = this.replay;
    const { loss } = review;
    return {
      loss,
      words: leadWords(
        this.t,
        this.turn.drawn(game.rules),
        review,
        statistics,
        guessRuleOf(game.rules),
      ),
      icon: loss?.verdict ?? (statistics.result === 'won' ? 'safe' : 'hesitation'),
    } as const;
  });
}
