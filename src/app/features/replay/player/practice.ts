import { Injectable, inject } from '@angular/core';
import { isCellMove } from '../../../core/engine/move';
import { isFinished } from '../../../core/engine/position';
import { PlayNavigator } from '../../../game/links/play-navigator';
import { Playhead } from '../../../playback/playhead';
import { Replay } from '../replay';

/** Try it from here, and the way back to the same move. */
@Injectable({ providedIn: 'root' })
export class Practice {
  private readonly navigator = inject(PlayNavigator);
  private left?: { readonly id: string; readonly index: number };

  /** A finished board can't be played on, so that goes from just before its last click. */
  start({ game, format }: Replay, playback: Playhead): void {
    const isOver = isFinished(playback.position());
    const index = isOver ? game.moves.findLastIndex(isCellMove) : playback.index();
    this.left = { id: game.id, index };
    this.navigator.practise(game, index, format ? 'file' : 'practice');
  }

  comeBackTo(playback: Playhead): void {
    if (this.left?.id === playback.game.id) playback.stopBefore(this.left.index);
    this.left = undefined;
  }
}
