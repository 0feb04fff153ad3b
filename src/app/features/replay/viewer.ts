import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { isCellMove } from '../../core/engine/move';
import { BareBoard } from './files/bare-board';
import { Replay, ReplaySource } from './replay';
import { ReplayPlayer } from './player/replay-player';

/** Shows one game. Each gets new components and services, so nothing of the last can reach it. */
@Component({
  selector: 'app-replay-viewer',
  imports: [BareBoard, ReplayPlayer],
  providers: [{ provide: ReplaySource, useExisting: Viewer }],
  template: `
    @for (game of [replay().game]; track game.id) {
      @if (game.moves.some(isCellMove)) {
        <app-replay-player />
      } @else {
        <app-bare-board />
      }
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Viewer implements ReplaySource {
  readonly replay = input.required<Replay>();

  protected readonly isCellMove = isCellMove;
}
