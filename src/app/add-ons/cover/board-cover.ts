import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { map, timer } from 'rxjs';
import { cellCount } from '../../core/engine/grid';
import { GameStore } from '../../game';
import { Translator } from '../../i18n/translator';
import { PlayNavigator } from '../../links/play-navigator';
import { PageFocus } from '../../ui/page/page-focus';
import { UnfinishedButton } from '../saving/unfinished-button';

/** Most searches end sooner than this, and show nothing. */
const SLOW_SEARCH_MS = 300;
/** A no-guess board is found quickly with mines on this share of the cells. */
const EASY_DENSITY = 0.27;

/** What stands in front of the board: a pause, or a no-guess search that is slow or has failed. */
@Component({
  selector: 'app-board-cover',
  imports: [MatButton, UnfinishedButton],
  templateUrl: './board-cover.html',
  styleUrl: './board-cover.scss',
  host: { '[class.shown]': 'shown()', '(contextmenu)': '$event.preventDefault()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardCover {
  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
  protected readonly navigator = inject(PlayNavigator);

  private readonly slow = toSignal(timer(SLOW_SEARCH_MS).pipe(map(() => true)));

  protected readonly shown = computed(() => this.store.phase() !== 'searching' || this.slow());
  protected readonly progress = computed(() => {
    const state = this.store.state();
    return state.phase === 'searching' ? state.progress : 0;
  });
  protected readonly failure = computed(() => {
    if (this.store.phase() !== 'none-found') return 'broken';
    return this.store.rules()?.logic ? 'noGrade' : 'unfound';
  });
  protected readonly spec = computed(() => this.store.source()?.spec);
  protected readonly fewerMines = computed(() => {
    const spec = this.spec();
    const mines = spec ? Math.floor(Math.min(spec.mines * 0.9, cellCount(spec) * EASY_DENSITY)) : 0;
    return spec && mines > 0 ? { ...spec, mines } : undefined;
  });

  constructor() {
    const focus = inject(PageFocus);
    // A search moves from one set of buttons to the next by itself.
    effect(() => {
      this.store.phase();
      if (this.shown()) focus.toBoard();
    });
  }
}
