import { Injectable, inject } from '@angular/core';
import { isCellMove } from '../../../core/engine/move';
import { isFinished } from '../../../core/engine/position';
import { PlayNavigator } from '../../../game/links/play-navigator';
import { Playhead } from '../../../playback/playhead';
import { Replay } from '../replay';

/** Starts a practice game from the playhead, and returns to that move afterwards. */
@Injectable({ providedIn: 'root' })
export class Practice {
  private readonly navigator = inject(PlayNavigator);
  private leftAt?: { readonly id: string; readonly index: number };

  /** A finished board can't be played on, so practice starts just before its last click. */
  start({ game, format }: Replay, playhead: Playhead): void {
    const isOver = isFinished(playhead.position());
    const index = isOver ? game.moves.findLastIndex(isCellMove) : playhead.index();
    this.leftAt = { id: game.id, index };
    this.navigator.practise(game, index, format ? 'file' : 'practice');
  }

  comeBackTo(playhead: Playhead): void {
    if (this.leftAt?.id === playhead.game.id) playhead.stopBefore(this.leftAt.index);
    this.leftAt = undefined;
  }
}
