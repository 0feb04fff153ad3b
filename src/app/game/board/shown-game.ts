import { Signal, inject, linkedSignal } from '@angular/core';
import { GameStore } from '../game-store';
import { LiveGame } from '../live-game';

/**
 * The route's game, for a view that exists only while there is one. As an input, each move would
 * render every view above the board. The last game stays until the view is gone.
 */
export function shownGame(): Signal<LiveGame> {
  return linkedSignal<LiveGame | undefined, LiveGame>({
    source: inject(GameStore).game,
    computation(game, previous) {
      const shown = game ?? previous?.value;
      if (!shown) throw new Error('There is no game to show');
      return shown;
    },
  }).asReadonly();
}
