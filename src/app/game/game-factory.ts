import { Injectable, InjectionToken, inject } from '@angular/core';
import { Observable, catchError, map, of, switchMap } from 'rxjs';
import { v4 as newId } from 'uuid';
import { GAME_VERSION } from '../core/engine/game';
import { layoutToHex } from '../core/engine/layout';
import { SettingsStore } from '../settings/settings-store';
import { Solver } from '../workers/solver';
import { GameSource, modeOf, originOf } from './game-source';
import { safeStartOf } from './links/addresses';
import { LiveGame, liveGameOf } from './live-game';

/** Takes a slot's unfinished game out of storage. `withSaving` provides it. */
export const RESTORE_GAME = new InjectionToken<(slot: string) => Observable<LiveGame | undefined>>(
  'RESTORE_GAME',
);

/** Makes the games that a source asks for. */
@Injectable()
export class GameFactory {
  private readonly settings = inject(SettingsStore);
  private readonly solver = inject(Solver);
  private readonly restore = inject(RESTORE_GAME, { optional: true }) ?? (() => of(undefined));

  questionMarksFor(source: GameSource): boolean {
    return source.marks ?? this.settings.questionMarks();
  }

  /** Emits the source's unfinished game or a fresh one, and neither if the worker fails. */
  load(source: GameSource): Observable<{ fresh?: LiveGame; saved?: LiveGame }> {
    return this.restore(originOf(source, this.settings.mode()).slot).pipe(
      switchMap((saved) => {
        if (source.kind === 'practice') {
          const origin = { ...originOf(source, 'classic'), known: source.from };
          return of({ saved, fresh: liveGameOf({ ...source.log, id: newId() }, origin) });
        }
        if (saved) return of({ saved });
        if (source.kind !== 'daily') return of({ fresh: this.fresh(source) });
        return this.solver
          .run('daily', source.date)
          .pipe(
            map(({ layout, start }) => ({ fresh: this.fresh(source, layoutToHex(layout), start) })),
          );
      }),
      catchError(() => of({})),
    );
  }

  /** The source's next game, which is the same board if the source fixes it. */
  next(source: GameSource, { log, origin }: LiveGame): LiveGame {
    return source.kind === 'daily'
      ? this.fresh(source, log.layout, origin.start)
      : this.fresh(source);
  }

  /** The same mines again, whatever the source. */
  retry(source: GameSource, { log, origin }: LiveGame): LiveGame {
    const rules = { ...log.rules, questionMarks: this.questionMarksFor(source) };
    const known = origin.daily ? 'daily' : 'retry';
    const start = origin.start ?? safeStartOf(log);
    return liveGameOf({ ...log, id: newId(), rules, moves: [] }, { ...origin, known, start });
  }

  private fresh(
    source: GameSource,
    layout = 'layout' in source ? source.layout : null,
    start?: number,
  ): LiveGame {
    const { rows, cols, mines } = source.spec;
    const mode = modeOf(source, this.settings.mode());
    const rules = { rows, cols, mines, mode, questionMarks: this.questionMarksFor(source) };
    if (mode === 'no-guess' && !layout) this.solver.warmUp();
    return liveGameOf(
      { version: GAME_VERSION, id: newId(), rules, layout, moves: [] },
      { start, ...originOf(source, mode) },
    );
  }
}
