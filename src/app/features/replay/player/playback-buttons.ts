import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import back from '@material-symbols/svg-400/rounded/chevron_left.svg';
import forward from '@material-symbols/svg-400/rounded/chevron_right.svg';
import start from '@material-symbols/svg-400/rounded/first_page.svg';
import previous from '@material-symbols/svg-400/rounded/keyboard_double_arrow_left.svg';
import next from '@material-symbols/svg-400/rounded/keyboard_double_arrow_right.svg';
import end from '@material-symbols/svg-400/rounded/last_page.svg';
import pause from '@material-symbols/svg-400/rounded/pause-fill.svg';
import play from '@material-symbols/svg-400/rounded/play_arrow-fill.svg';
import { Translator } from '../../../i18n/translator';
import { Icon } from '../../../ui/icon';
import { Playhead, SPEEDS } from '../../../playback/playhead';
import { ReplayControls } from '../replay-controls';
import { tenths } from '../review/review-words';
import { ReviewStore } from '../review/review-store';

/** The clock, the buttons that move the playhead, and the speed. */
@Component({
  selector: 'app-playback-buttons',
  imports: [Icon, MatIconButton],
  templateUrl: './playback-buttons.html',
  styleUrl: './playback-buttons.scss',
  host: { role: 'group', '[attr.aria-label]': 't("replay.controls")' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlaybackButtons {
  protected readonly t = inject(Translator).t;
  protected readonly playhead = inject(Playhead);
  protected readonly controls = inject(ReplayControls);
  protected readonly speeds = SPEEDS;
  protected readonly icons = { start, previous, back, play, pause, forward, next, end };
  protected readonly total = tenths(this.playhead.timeline.duration);
  protected readonly time = computed(() => tenths(this.playhead.at()));

  private readonly reviewStore = inject(ReviewStore);
  private readonly hasNotable = computed(() => this.reviewStore.notable().length > 0);
  private readonly atStart = computed(() => this.playhead.played() === 0);
  private readonly atEnd = computed(() => !this.playhead.next());

  protected readonly buttons = computed(
    () =>
      [
        { command: 'start', name: 'start', disabled: this.atStart() },
        { command: 'previous-notable', name: 'previous', disabled: !this.hasNotable() },
        { command: 'back', name: 'back', disabled: this.atStart() },
        { command: 'toggle', name: this.playhead.playing() ? 'pause' : 'play', disabled: false },
        { command: 'forward', name: 'forward', disabled: this.atEnd() },
        { command: 'next-notable', name: 'next', disabled: !this.hasNotable() },
        { command: 'end', name: 'end', disabled: this.atEnd() },
      ] as const,
  );
}
