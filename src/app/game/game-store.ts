import { DOCUMENT, computed, inject, signal } from '@angular/core';
import {
  patchState,
  signalStore,
  withComputed,
  withMethods,
  withProps,
  withState,
} from '@ngrx/signals';
import { rxMethod } from '@ngrx/signals/rxjs-interop';
import {
  EMPTY,
  Observable,
  Subject,
  catchError,
  distinctUntilChanged,
  filter,
  map,
  of,
  pipe,
  queueScheduler,
  switchMap,
  tap,
} from 'rxjs';
import type { Sight } from '../board/viewport';
import { CellMove } from '../core/engine/move';
import { Press, sunkCells } from '../core/input/press';
import { wholeSeconds } from '../i18n/format';
import { Clock } from '../platform/clock';
import { Solver } from '../workers/solver';
import { GameFactory } from './game-factory';
import { GameSource } from './game-source';
import {
  FlagAround,
  GameChoice,
  GameEvent,
  GameState,
  LoadRequest,
  SearchRequest,
  StartCause,
  gameIn,
  isSameOutline,
  outlineOf,
} from './game-state';
import { GameView, LiveGame, elapsedMs } from './live-game';
import { Referee } from './referee';
import * as transitions from './transitions';

/** One game's state machine. `provideGame` gives each page its own. */
export const GameStore = signalStore(
  withState<{ state: GameState }>({ state: { phase: 'idle' } }),
  // Plain signals, because `patchState` copies every slice of the state with every move.
  withProps(() => ({
    _press: signal<Press | undefined>(undefined),
    _cursor: signal(0),
    _flagMode: signal(false),
    /** Where the board is scrolled and zoomed to, as it last reported. */
    _sight: signal<Sight | undefined>(undefined),
    /** Where the board is asked to scroll and zoom to. */
    _wantedSight: signal<Sight | undefined>(undefined),
    /** The time stamp that the timer shows. */
    _tickedAt: signal(0),
    // Set beside the state and not computed from it, or each move would have the whole page checked.
    _outline: signal(outlineOf({ phase: 'idle' }), { equal: isSameOutline }),
  })),
  withComputed(
    ({ state, _press, _cursor, _flagMode, _sight, _wantedSight, _tickedAt, _outline }) => {
      const phase = computed(() => _outline().phase);
      const game = computed(() => gameIn(state()));
      const livePress = computed(() => (phase() === 'live' ? _press() : undefined));
      return {
        phase,
        game,
        press: _press.asReadonly(),
        cursor: _cursor.asReadonly(),
        flagMode: _flagMode.asReadonly(),
        wantedSight: _wantedSight.asReadonly(),
        view: (): GameView => ({ cursor: _cursor(), flagMode: _flagMode(), sight: _sight() }),
        source: () => _outline().source,
        gameId: () => _outline().id,
        rules: () => _outline().rules,
        origin: () => _outline().origin,
        position: () => game()?.position,
        status: () => _outline().status,
        running: () => _outline().running,
        pressing: () => livePress() !== undefined,
        sunk(): number[] {
          const shown = game();
          return shown ? sunkCells(shown.position, livePress()) : [];
        },
        seconds(): number {
          const shown = game();
          return shown ? wholeSeconds(elapsedMs(shown, _tickedAt())) : 0;
        },
      };
    },
  ),
  withMethods((store) => {
    const [factory, solver, clock] = [inject(GameFactory), inject(Solver), inject(Clock)];
    const page = inject(DOCUMENT);
    const referee = inject(Referee, { optional: true });
    const events$ = new Subject<GameEvent>();

    /** A transition that a listener asks for waits until every listener has heard this one. */
    const run = (transition: transitions.Transition): void =>
      void queueScheduler.schedule(() => {
        const change = transition(store.state(), store.view());
        if (!change) return;
        const { state, events = [], view, movesSight } = change;
        patchState(store, { state });
        store._outline.set(outlineOf(state));
        if (view?.cursor !== undefined) store._cursor.set(view.cursor);
        if (view?.flagMode !== undefined) store._flagMode.set(view.flagMode);
        if (movesSight) {
          store._sight.set(view?.sight);
          store._wantedSight.set(view?.sight);
        }
        for (const event of events) events$.next(event);
        awaitAnswer('request' in state ? state.request : undefined);
      });

    const load = (request: LoadRequest): Observable<unknown> =>
      factory.load(request).pipe(
        tap((games) => {
          run(transitions.loaded(request, games, clock.now()));
          // A saved game may be older than the setting.
          const on = factory.questionMarksFor(request.source);
          const note = transitions.note({ kind: 'question-marks', on }, clock.now());
          run((...now) => (store.source() === request.source ? note(...now) : undefined));
        }),
      );

    const search = (request: SearchRequest): Observable<unknown> =>
      solver.watch('noGuess', request).pipe(
        map((report) => ('progress' in report ? report : (report.result?.layout ?? 'none-found'))),
        catchError(() => of('search-failed' as const)),
        tap((answer) => {
          run(transitions.searched(request, answer, clock.now()));
          if (page.hidden) run(transitions.pause(clock.now()));
        }),
      );

    /** Work follows the state, so whatever transition leaves a waiting phase cancels it. */
    const awaitAnswer = rxMethod<LoadRequest | SearchRequest | undefined>(
      pipe(
        distinctUntilChanged(),
        switchMap((request) => {
          if (!request) return EMPTY;
          return 'source' in request ? load(request) : search(request);
        }),
      ),
    );

    return {
      /** The events of these types, in order. The state has already changed when one arrives. */
      on<Type extends GameEvent['type']>(...types: Type[]): Observable<GameEvent & { type: Type }> {
        const isWanted = (event: GameEvent): event is GameEvent & { type: Type } =>
          (types as string[]).includes(event.type);
        return events$.pipe(filter(isWanted));
      },
      /** Shows the source's unfinished game, paused, or else a new one. */
      open(source: GameSource, cause: StartCause = 'navigation', choice?: GameChoice): void {
        run(transitions.open({ ...choice, source, cause }, clock.now()));
      },
      loadAgain: () => run(transitions.loadAgain(clock.now())),
      bringBack: (game: LiveGame) => run(transitions.bringBack(game, clock.now())),
      abandon: (game: LiveGame) => run(transitions.abandon(game)),
      close(): void {
        store._press.set(undefined);
        run(transitions.close(clock.now()));
      },
      restart: () => run(transitions.replace(factory.next.bind(factory), clock.now())),
      retry: () => run(transitions.replace(factory.retry.bind(factory), clock.now())),
      takeBack: () => run(transitions.replace((_, game) => factory.takeBack(game), clock.now())),
      play(move: CellMove, timeStamp: number, around?: FlagAround): void {
        if (referee?.allows(move) ?? true)
          run(transitions.play(move, timeStamp, around, clock.date()));
      },
      cancelSearch: () => run(transitions.cancelSearch),
      /** Logs that the player had help, which keeps the game off the leaderboard. */
      noteHint: () => run(transitions.note({ kind: 'hint' }, clock.now())),
      setQuestionMarks(on: boolean): void {
        run(transitions.note({ kind: 'question-marks', on }, clock.now()));
      },
      pause: (timeStamp: number) => run(transitions.pause(timeStamp)),
      togglePause(timeStamp: number): void {
        run(
          (...now) => transitions.resume(timeStamp)(...now) ?? transitions.pause(timeStamp)(...now),
        );
      },
      tick(): void {
        store._tickedAt.set(clock.now());
        run(transitions.tick);
      },
      showPress: (press: Press | undefined) => store._press.set(press),
      moveCursor: (cursor: number) => store._cursor.set(cursor),
      noteSight: (sight: Sight) => store._sight.set(sight),
      setFlagMode: (on: boolean) => store._flagMode.set(on),
    };
  }),
);

export type GameStore = InstanceType<typeof GameStore>;
