import { inject, provideEnvironmentInitializer } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { distinctUntilChanged, filter } from 'rxjs';
import { isFinished } from '../../core/engine/position';
import { eventsOfTry } from '../../core/records/standing';
import { isPractice } from '../../core/variants/origin';
import { GameFeature, GameStore } from '../../game';
import { Clock } from '../../platform/clock';
import { KnownBoards } from '../../storage/known-boards';
import { trackPointerPath } from './path-tracker';
import { ResultSaver } from './result-saver';
import { TypedName } from './typed-name';

/** Stores each finished game with the pointer's path, remembers its board, and tells its result. */
export function withRecords(): GameFeature {
  const starts = [
    rememberBoards,
    () => inject(ResultSaver).start(),
    () => inject(TypedName).recover(),
    trackPointerPath,
  ];
  return [ResultSaver, ...starts.map(provideEnvironmentInitializer)];
}

/** A try counts from its first cell, whether it is won, lost or given up. */
function rememberBoards(): void {
  const [boards, clock] = [inject(KnownBoards), inject(Clock)];
  inject(GameStore)
    .on('started', 'restored', 'moved', 'noted')
    .pipe(
      filter(
        ({ type, game }) =>
          game.position.status === 'playing' || (type === 'moved' && isFinished(game.position)),
      ),
      distinctUntilChanged(
        ({ game: { log } }, { type, game }) =>
          type !== 'noted' && log.id === game.log.id && log.layout === game.log.layout,
      ),
      takeUntilDestroyed(),
    )
    .subscribe(({ game: { log, origin } }) => {
      const { startedAt = clock.date().getTime(), tryId } = origin;
      boards.note(log, ...eventsOfTry(log, startedAt, tryId, isPractice(origin)));
    });
}
