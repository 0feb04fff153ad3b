import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { clamp } from 'es-toolkit';
import { Translator } from '../../../i18n/translator';
import { stretchesOf } from '../../../core/solver/review/pace';
import { percentOf } from '../../../core/solver/proof/hint-words';
import { Playhead } from '../../../playback/playhead';
import { tenths } from './review-words';
import { ReviewStore } from './review-store';

const MAX_ROWS = 10;

/** The chart of pace and risk, in words and figures. */
@Component({
  selector: 'app-pace-table',
  templateUrl: './pace-table.html',
  styleUrl: './pace-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PaceTable {
  protected readonly t = inject(Translator).t;
  protected readonly reviewStore = inject(ReviewStore);
  protected readonly tenths = tenths;
  protected readonly percentOf = percentOf;
  protected readonly columns = ['time', 'pace', 'risky', 'highest'] as const;

  private readonly duration = inject(Playhead).timeline.duration;

  protected readonly rows = computed(() => {
    const count = clamp(Math.floor(this.duration / 1000), 1, MAX_ROWS);
    return stretchesOf(this.reviewStore.review()?.moves ?? [], this.duration, count);
  });
}
