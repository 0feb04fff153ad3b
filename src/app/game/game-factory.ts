import { Injectable, InjectionToken, inject } from '@angular/core';
import { Observable, catchError, map, of, switchMap } from 'rxjs';
import { v4 as newId } from 'uuid';
import { GAME_VERSION } from '../core/engine/game';
import { layoutToHex } from '../core/engine/layout';
import { isCellMove } from '../core/engine/move';
import { SettingsStore } from '../settings/settings-store';
import { Solver } from '../workers/solver';
import { GameSource, dailyLevel, dealingOf, isOwnGame, isPractice, originOf } from '../core/variants/origin';
import { LoadRequest } from './game-state';
import { safeStartOf } from '../core/variants/addresses';
import { LiveGame, liveGameOf } from './live-game';

/** Takes a slot's unfinished game out of storage, the one with this id if it can. */
export type RestoreGame = (slot: string, id?: string) => Observable<LiveGame | undefined>;

/** `withSaving` provides it. */
export const RESTORE_GAME = new InjectionToken<RestoreGame>('RESTORE_GAME');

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
  load(request: LoadRequest): Observable<{ fresh?: LiveGame; saved?: LiveGame }> {
    const { source, id, fresh } = request;
    const origin = originOf(source, this.settings.dealing());
    if (source.kind === 'practice') {
      const log = { ...source.log, id: newId() };
      return of({ fresh: liveGameOf(log, { ...origin, known: source.from }) });
    }
    return (fresh ? of(undefined) : this.restore(origin.slot, id)).pipe(
      switchMap((saved) => {
        if (saved) return of({ saved });
        if (source.kind !== 'daily') return of({ fresh: this.again(source, request.isPractice) });
        return this.solver
          .run('daily', { date: source.date, level: dailyLevel(source.spec) })
          .pipe(
            map(({ layout, start }) => ({ fresh: this.fresh(source, layoutToHex(layout), start) })),
          );
      }),
      catchError(() => of({})),
    );
  }

  /** The source's next game, which is the same board if the source fixes it. */
  next(source: GameSource, { log, origin }: LiveGame): LiveGame {
    if (source.kind === 'daily') return this.fresh(source, log.layout, origin.start);
    return this.again(source, isPractice(origin));
  }

  /** The same mines again, whatever the source. */
  retry(source: GameSource, { log, origin }: LiveGame): LiveGame {
    const rules = { ...log.rules, questionMarks: this.questionMarksFor(source) };
    const known = origin.daily || origin.rival ? origin.known : 'retry';
    const start = origin.start ?? safeStartOf(log);
    return liveGameOf({ ...log, id: newId(), rules, moves: [] }, { ...origin, known, start });
  }

  /** A lost game as it stood before its last move, as practice. */
  takeBack({ log, origin }: LiveGame): LiveGame {
    const moves = log.moves.slice(0, log.moves.findLastIndex(isCellMove));
    const known = isOwnGame(origin) ? 'practice' : 'file';
    return liveGameOf({ ...log, id: newId(), moves }, { ...origin, known });
  }

  /** A given board that was practice stays practice. */
  private again(source: GameSource, wasPractice = false): LiveGame {
    const game = this.fresh(source);
    const staysPractice = wasPractice && 'layout' in source;
    return staysPractice ? { ...game, origin: { ...game.origin, known: 'practice' } } : game;
  }

  private fresh(
    source: GameSource,
    layout = 'layout' in source ? source.layout : null,
    start?: number,
  ): LiveGame {
    const { rows, cols, mines } = source.spec;
    const dealing = dealingOf(source, this.settings.dealing());
    const rules = { rows, cols, mines, ...dealing, questionMarks: this.questionMarksFor(source) };
    if (dealing.mode === 'no-guess' && !layout) this.solver.warmUp();
    return liveGameOf(
      { version: GAME_VERSION, id: newId(), rules, layout, moves: [] },
      { start, ...originOf(source, dealing) },
    );
  }
}
