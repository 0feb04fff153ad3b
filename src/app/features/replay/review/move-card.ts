import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Translator } from '../../../i18n/translator';
import { describeProof } from '../../../core/solver/proof/hint-words';
import { Playhead } from '../../../playback/playhead';
import { Practice } from '../player/practice';
import { ReplaySource } from '../replay';
import { clickWords, tenths, verdictWords } from './review-words';
import { VerdictIcon } from './verdict-icon';
import { ReviewStore } from './review-store';

/** The click that the playhead rests before: what it does, its verdict and the proof. */
@Component({
  selector: 'app-move-card',
  imports: [MatButton, VerdictIcon],
  templateUrl: './move-card.html',
  styleUrl: './move-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MoveCard {
  private readonly translator = inject(Translator);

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
    const [next, position, move] = [playhead.next(), playhead.position(), this.reviewStore.move()];
    if (!next) {
      const { result, timeMs } = this.replay.statistics;
      const end = t(`review.end.${result}`, { time: tenths(timeMs) });
      return this.translator.join([end, t('review.howTo')]);
    }
    const verdict = move ? verdictWords(t, position, move) : [];
    return this.translator.join([clickWords(t, position, next), ...verdict]);
  });
  protected readonly proofs = computed(() => {
    const { target, safe } = this.reviewStore.proofs();
    return [target, safe]
      .filter((proof) => proof !== undefined)
      .map((proof) => {
        const [claim, ...reason] = describeProof(proof, this.replay.game.rules).phrases;
        return { claim: this.translator.say([claim]), reason: this.translator.say(reason) };
      });
  });
}
