import { Injectable, InjectionToken, inject } from '@angular/core';
import { Observable, catchError, map, of, switchMap } from 'rxjs';
import { v4 as newId } from 'uuid';
import { GAME_VERSION, Game } from '../core/engine/game';
import { isCellMove } from '../core/engine/move';
import { safeStartOf } from '../core/variants/addresses';
import { Job } from '../core/variants/job';
import { MODE_VARIANTS, withFixedMines } from '../core/variants/mode-table';
import { Origin, dealingOf, isOwnGame, isPractice, originOf } from '../core/variants/origin';
import { GameSource, Source, variantOf } from '../core/variants/source-table';
import { GivenBoard } from '../core/variants/source-variant';
import { Clock, localDay } from '../platform/clock';
import { SettingsStore } from '../settings/settings-store';
import { Solver } from '../workers/solver';
import { LoadRequest } from './game-state';
import { LiveGame, liveGameOf } from './live-game';

/** Takes a slot's unfinished game out of storage, the request's own if it can. */
export type RestoreGame = (slot: string, request: LoadRequest) => Observable<LiveGame | undefined>;

/** `withSaving` provides it. */
export const RESTORE_GAME = new InjectionToken<RestoreGame>('RESTORE_GAME');

/** Makes the games that a source asks for. */
@Injectable()
export class GameFactory {
  private readonly settings = inject(SettingsStore);
  private readonly solver = inject(Solver);
  private readonly clock = inject(Clock);
  private readonly restore = inject(RESTORE_GAME, { optional: true }) ?? (() => of(undefined));

  questionMarksFor(source: GameSource): boolean {
    return source.marks ?? this.settings.questionMarks();
  }

  /** Emits the source's unfinished game or a fresh one, and neither if the worker fails. */
  load(request: LoadRequest): Observable<{ fresh?: LiveGame; saved?: LiveGame }> {
    const { source } = request;
    const origin = originOf(source, this.settings.dealing());
    if (source.log)
      return of({
        fresh: this.playOn(
          { ...source.log, rules: withFixedMines(source.log.rules) },
          {
            ...origin,
            start: 'start' in source ? source.start : undefined,
          },
        ),
      });
    if (request.ended?.origin.slot === origin.slot) return of({ saved: request.ended });
    return (request.fresh ? of(undefined) : this.restore(origin.slot, request)).pipe(
      switchMap((saved) => {
        if (saved) return of({ saved });
        const board = variantOf(source).board?.(source, localDay(this.clock.date()));
        const board$ = board instanceof Job ? this.solver.finish(board) : of(board);
        return board$.pipe(map((given) => ({ fresh: this.fresh(source, given) })));
      }),
      catchError(() => of({})),
    );
  }

  /** What New deals. */
  next(source: GameSource, { log, origin }: LiveGame): LiveGame {
    if (variantOf(source).restart === 'deal-again') return this.fresh(source);
    const game = this.fresh(source, { ...origin, layout: log.layout ?? '' });
    return isPractice(origin) ? { ...game, origin: { ...game.origin, known: 'practice' } } : game;
  }

  /** The same mines again, whatever the source. */
  retry(source: GameSource, { log, origin }: LiveGame): LiveGame {
    const rules = { ...withFixedMines(log.rules), questionMarks: this.questionMarksFor(source) };
    const known = variantOf(source).countsRepeats ? origin.known : 'retry';
    const start = origin.start ?? safeStartOf(log);
    return this.playOn({ ...log, rules, moves: [] }, { ...origin, known, start });
  }

  /** A lost game as it stood before its last move, as practice. */
  takeBack({ log, origin }: LiveGame): LiveGame {
    const moves = log.moves.slice(0, log.moves.findLastIndex(isCellMove));
    const known = isOwnGame(origin) ? 'practice' : 'file';
    return this.playOn({ ...log, moves }, { ...origin, known });
  }

  /** A new try, which begins with the log's moves. */
  private playOn(log: Game, origin: Origin): LiveGame {
    const [id, date] = [newId(), this.clock.date()];
    const began = { startedAt: +date, startedDay: localDay(date), tryId: id };
    return liveGameOf({ ...log, id }, { ...origin, ...began });
  }

  private fresh(source: GameSource, board?: GivenBoard<Source>): LiveGame {
    const { rows, cols, mines } = source.spec;
    const dealing = dealingOf(source, this.settings.dealing());
    const rules = { rows, cols, mines, ...dealing, questionMarks: this.questionMarksFor(source) };
    if (!board && MODE_VARIANTS[dealing.mode].usesSolver) this.solver.warmUp();
    return liveGameOf(
      { version: GAME_VERSION, id: newId(), rules, layout: board?.layout ?? null, moves: [] },
      { ...originOf({ ...source, ...board?.source }, dealing), start: board?.start },
    );
  }
}
