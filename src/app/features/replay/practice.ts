import { Injectable, inject } from '@angular/core';
import { Router } from '@angular/router';
import { isCellMove } from '../../core/engine/move';
import { isFinished } from '../../core/engine/position';
import { addressOfAnalysis } from '../../links/analysis-address';
import { PlayNavigator } from '../../links/play-navigator';
import { Playhead } from '../../playback/playhead';
import { Replay } from './replay';

/** Starts a practice game or an analysis from the playhead, and returns to that move afterwards. */
@Injectable({ providedIn: 'root' })
export class Practice {
  private readonly navigator = inject(PlayNavigator);
  private readonly router = inject(Router);
  private leftAt?: { readonly id: string; readonly index: number };

  /** A finished board can't be played on, so practice starts just before its last click. */
  start({ game, format, challenge }: Replay, playhead: Playhead): void {
    const isOver = isFinished(playhead.position());
    const index = isOver ? game.moves.findLastIndex(isCellMove) : playhead.index();
    this.leftAt = { id: game.id, index };
    this.navigator.practise(game, index, format || challenge ? 'file' : 'practice');
  }

  analyse(playhead: Playhead): void {
    this.leftAt = { id: playhead.game.id, index: playhead.index() };
    const { path, query } = addressOfAnalysis(playhead.position());
    void this.router.navigate([path], { queryParams: query });
  }

  comeBackTo(playhead: Playhead): void {
    if (this.leftAt?.id === playhead.game.id) playhead.stopBefore(this.leftAt.index);
    this.leftAt = undefined;
  }
}
