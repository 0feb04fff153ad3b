import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Translator } from '../../../i18n/translator';
import type { Board } from '../../../board/board';
import { ProofView } from '../../../board/proof/proof-view';
import { Playhead } from '../../../playback/playhead';
import { Practice } from '../practice';
import { ReplaySource } from '../replay';
import { clickWords, tenths, verdictWords } from './review-words';
import { VerdictIcon } from '../../../ui/verdict-icon';
import { ReviewStore } from './review-store';
import { BoardTurn } from '../../../board/board-turn';
import { guessRuleOf } from '../../../core/variants/mode-table';

/** The click that the playhead rests before: what it does, its verdict and the proof. */
@Component({
  selector: 'app-move-card',
  imports: [MatButton, ProofView, VerdictIcon],
  templateUrl: './move-card.html',
  styleUrl: './move-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MoveCard {
  readonly board = input.required<Board>();

  private readonly translator = inject(Translator);
  private readonly turn = inject(BoardTurn);

  protected readonly t = this.translator.t;
  protected readonly replay = inject(ReplaySource).replay();
  protected readonly playhead = inject(Playhead);
  protected readonly reviewStore = inject(ReviewStore);
  protected readonly practice = inject(Practice);

  protected readonly heading = computed(() => {
    const { next, played, clickCount } = this.playhead;
    if (!next()) return this.t('review.finalBoard');
    return this.t('review.clickOf', { number: played() + 1, count: clickCount });
  });
  protected readonly story = computed(() => {
    const { t, playhead } = this;
    if (playhead.playing()) return t('review.pauseToStudy');
    const [next, position, move] = [
      playhead.next(),
      this.turn.drawn(playhead.position()),
      this.reviewStore.move(),
    ];
    if (!next) {
      const { result, timeMs } = this.replay.statistics;
      const end = t(`review.end.${result}`, { time: tenths(timeMs) });
      return this.translator.join([end, t('review.howTo')]);
    }
    const verdict = move ? verdictWords(t, position, move, guessRuleOf(playhead.game.rules)) : [];
    return this.translator.join([clickWords(t, position, next), ...verdict]);
  });
  protected readonly proofs = computed(() => {
    const { target, safe } = this.reviewStore.proofs();
    return [target, safe].filter((proof) => proof !== undefined);
  });
}
