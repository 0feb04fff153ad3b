import { ChangeDetectionStrategy, Component, effect, inject, input } from '@angular/core';
import { isCellMove } from '../../core/engine/move';
import { eventsOfSummary } from '../../core/records/standing';
import { KnownBoards } from '../../storage/known-boards';
import { BareBoard } from './files/bare-board';
import { ReplayPlayer } from './player/replay-player';
import { Replay, ReplaySource } from './replay';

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

  constructor() {
    const boards = inject(KnownBoards);
    // A replay gives its board away.
    effect(() => {
      const { game, summary } = this.replay();
      if (summary) boards.note(game, ...eventsOfSummary(game, summary));
      else if (game.layout) void boards.noteSight(game);
    });
  }
}
