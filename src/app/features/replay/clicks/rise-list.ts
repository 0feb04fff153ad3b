import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { orderBy, sortBy } from 'es-toolkit';
import { risesOf } from '../../../core/coach/clicks/rises';
import { Translator } from '../../../i18n/translator';
import { Playhead } from '../../../playback/playhead';
import { ReplayControls } from '../replay-controls';
import { tenths } from '../review/review-words';
import { ClicksStore } from './clicks-store';

const MAX_LISTED = 100;

/** The projected total at the playhead, and the moments at which it rose. */
@Component({
  selector: 'app-rise-list',
  templateUrl: './rise-list.html',
  styleUrl: './rise-list.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RiseList {
  protected readonly t = inject(Translator).t;
  protected readonly store = inject(ClicksStore);
  protected readonly playhead = inject(Playhead);
  protected readonly controls = inject(ReplayControls);

  protected readonly rises = computed(() => risesOf(this.store.projection() ?? []));
  protected readonly listed = computed(() => {
    const largest = orderBy(this.rises(), [({ from, to }) => to - from], ['desc']);
    return sortBy(largest.slice(0, MAX_LISTED), ['index']).map((rise) => ({
      ...rise,
      time: tenths(this.playhead.game.moves[rise.index].at),
    }));
  });
}
