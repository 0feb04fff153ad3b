import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { asyncScheduler, filter, throttleTime } from 'rxjs';
import { Clock } from '../../platform/clock';
import { SavedGames } from '../../storage/saved-games';
import { GameEvents } from '../game-events';
import { GameStore } from '../game-store';
import { PathRecorder } from '../pointer/path-tracker';
import { Round, elapsedMs } from '../live-game';

/** A burst of moves is saved at its start and at its end, which is all that a crash can cost. */
const BURST_MS = 200;

/** Keeps the unfinished game in storage. */
@Injectable({ providedIn: 'root' })
export class Autosave {
  private readonly saves = inject(SavedGames);
  private readonly paths = inject(PathRecorder);
  private readonly clock = inject(Clock);

  constructor() {
    const events = inject(GameEvents);
    const store = inject(GameStore);
    events
      .of('dealt', 'moved', 'noted', 'ticked')
      .pipe(
        filter(({ round }) => round.position.status === 'playing'),
        throttleTime(BURST_MS, asyncScheduler, { leading: true, trailing: true }),
        // By the end of a burst the game may have ended, or left the screen.
        filter(({ round }) => round === store.round() && store.phase() !== 'loading'),
        takeUntilDestroyed(),
      )
      .subscribe(({ round }) => void this.save(round));
    events
      .of('paused', 'left', 'dropped')
      .pipe(
        filter(({ round }) => round.position.status === 'playing'),
        takeUntilDestroyed(),
      )
      .subscribe(({ type, round }) => {
        if (type === 'dropped') return void this.saves.discard(round.game.id);
        void this.save(round);
        // The next holder's read queues behind this write, so the lock can go at once.
        if (type === 'left') this.saves.release(round.game.id);
      });
  }

  private save(round: Round): Promise<void> {
    return this.saves.save({
      ...round.game,
      path: this.paths.pathOf(round.game.id),
      origin: round.origin,
      elapsedMs: elapsedMs(round, this.clock.now()),
      savedAt: this.clock.date().getTime(),
    });
  }
}
