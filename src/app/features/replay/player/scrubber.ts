import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Translator } from '../../../i18n/translator';
import { PaceChart } from '../review/pace-chart';
import { Playhead } from '../../../playback/playhead';
import { tenths } from '../review/review-words';

/** A slider through the game's time, lying over the chart of its pace and risk. */
@Component({
  selector: 'app-scrubber',
  imports: [PaceChart],
  template: `
    <app-pace-chart />
    <input
      #slider
      type="range"
      [max]="playhead.timeline.duration"
      [value]="playhead.at()"
      [attr.aria-label]="t('replay.position')"
      [attr.aria-valuetext]="valueText()"
      (input)="playhead.seek(slider.valueAsNumber)"
    />
  `,
  styleUrl: './scrubber.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Scrubber {
  protected readonly t = inject(Translator).t;
  protected readonly playhead = inject(Playhead);

  /** It holds still during playback, or a screen reader would never stop. */
  protected readonly valueText = computed(() => {
    const { playing, at, timeline } = this.playhead;
    if (playing()) return this.t('replay.playing');
    return this.t('replay.timeOf', { time: tenths(at()), total: tenths(timeline.duration) });
  });
}
