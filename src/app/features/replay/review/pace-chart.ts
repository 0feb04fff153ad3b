import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { clamp } from 'es-toolkit';
import { Translator } from '../../../i18n/translator';
import { stretchesOf } from '../../../core/solver/review/pace';
import { Playhead } from '../../../playback/playhead';
import { tenths } from './review-words';
import { VerdictIcon } from '../../../ui/verdict-icon';
import { ReviewStore } from './review-store';

const BARS = { min: 24, max: 48 };
const MOVES_A_BAR = 3;
/** Of risks that are closer together than this allows, the chart shows the highest. */
const MAX_ICONS = 80;

/** Bars for pace, icons as high as each risk, and a bracket over each long hesitation. */
@Component({
  selector: 'app-pace-chart',
  imports: [VerdictIcon],
  template: `
    <div class="bars">
      @for (height of bars(); track $index) {
        <div [style.height.%]="height"></div>
      }
    </div>
    @for (move of reviewStore.review()?.hesitations; track move.index) {
      <div
        class="hesitation"
        [style.left.%]="percentAt(move.at - move.gap)"
        [style.width.%]="percentAt(move.gap)"
      >
        <span>{{ t('replay.seconds', { time: tenths(move.gap) }) }}</span>
      </div>
    }
    @for (move of risks(); track move.index) {
      <div class="risk" [style.left.%]="percentAt(move.at)" [style.--risk]="move.risk">
        <app-verdict-icon [kind]="move.verdict" />
      </div>
    }
  `,
  styleUrl: './pace-chart.scss',
  host: { role: 'img', '[attr.aria-label]': 't("review.chart.label")' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PaceChart {
  protected readonly t = inject(Translator).t;
  protected readonly reviewStore = inject(ReviewStore);
  protected readonly tenths = tenths;

  private readonly duration = inject(Playhead).timeline.duration;
  private readonly moves = computed(() => this.reviewStore.review()?.moves ?? []);

  protected readonly bars = computed(() => {
    const wanted = Math.ceil(this.moves().length / MOVES_A_BAR);
    const count = clamp(wanted, BARS.min, BARS.max);
    const paces = stretchesOf(this.moves(), this.duration, count).map(({ pace }) => pace);
    const fastest = Math.max(...paces) || 1;
    return paces.map((pace) => (100 * pace) / fastest);
  });
  protected readonly risks = computed(() =>
    stretchesOf(this.moves(), this.duration, MAX_ICONS).flatMap(({ riskiest }) => riskiest ?? []),
  );

  protected percentAt(ms: number): number {
    return (100 * ms) / (this.duration || 1);
  }
}
