import { DOCUMENT, computed, inject } from '@angular/core';
import { patchState, signalStore, withComputed, withMethods, withState } from '@ngrx/signals';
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
import type { ScrollZoom } from '../board/cell-zoom';
import { CellMove } from '../core/engine/move';
import { Press, sunkCells } from '../core/input/press';
import { Job } from '../core/variants/job';
import { GameSource } from '../core/variants/source-table';
import { wholeSeconds } from '../i18n/format';
import { Clock } from '../platform/clock';
import { Solver } from '../workers/solver';
import { GameFactory } from './game-factory';
import {
  FlagAround,
  GameChoice,
  GameEvent,
  GameState,
  LoadRequest,
  StartCause,
  Wait,
  gameIn,
  requestIn,
  sourceIn,
} from './game-state';
import { GameView, LiveGame, elapsedMs } from './live-game';
import { answered, play } from './moves';
import { Referee } from './referee';
import * as transitions from './transitions';

interface StoreState {
  readonly state: GameState;
  readonly cursor: number;
  readonly flagMode: boolean;
  readonly press: Press | undefined;
  /** Where the board is asked to scroll and zoom to. */
  readonly wantedScrollZoom: ScrollZoom | undefined;
  /** Where the board is scrolled and zoomed to, as it last reported. */
  readonly _scrollZoom: ScrollZoom | undefined;
  /** The time stamp that the timer shows. */
  readonly _tickedAt: number;
}

/** One game's state machine. `provideGame` gives each page its own. */
export const GameStore = signalStore(
  withState<StoreState>({
    state: { phase: 'idle' },
    cursor: 0,
    flagMode: false,
    press: undefined,
    wantedScrollZoom: undefined,
    _scrollZoom: undefined,
    _tickedAt: 0,
  }),
  withComputed(({ state, press, cursor, flagMode, _scrollZoom, _tickedAt }) => {
    const game = computed(() => gameIn(state()));
    const livePress = computed(() => (state().phase === 'live' ? press() : undefined));
    return {
      game,
      phase: () => state().phase,
      source: () => sourceIn(state()),
      view: (): GameView => ({ cursor: cursor(), flagMode: flagMode(), scrollZoom: _scrollZoom() }),
      gameId: () => game()?.log.id,
      rules: () => game()?.log.rules,
      origin: () => game()?.origin,
      position: () => game()?.position,
      status: () => game()?.position.status,
      running: () => game()?.runningSince !== undefined,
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
  }),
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
        const { state, events = [], view, resetsScroll } = change;
        const { cursor = store.cursor(), flagMode = store.flagMode(), scrollZoom } = view ?? {};
        patchState(store, { state, cursor, flagMode });
        if (resetsScroll)
          patchState(store, { _scrollZoom: scrollZoom, wantedScrollZoom: scrollZoom });
        for (const event of events) events$.next(event);
        awaitAnswer(requestIn(state));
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

    const work = (job: Wait['request']): Observable<unknown> =>
      solver.watch(job.name, job.input).pipe(
        map((report) =>
          'progress' in report ? report : (job.finish(report.result as never) ?? 'none-found'),
        ),
        catchError(() => of(job.otherwise ?? ('search-failed' as const))),
        tap((answer) => {
          run(answered(job, answer, clock.now()));
          if (page.hidden) run(transitions.pause(clock.now()));
        }),
      );

    /** Work follows the state, so whatever transition leaves a waiting phase cancels it. */
    const awaitAnswer = rxMethod<ReturnType<typeof requestIn>>(
      pipe(
        distinctUntilChanged(),
        switchMap((request) => {
          if (!request) return EMPTY;
          return request instanceof Job ? work(request) : load(request);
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
      restoreLate(source: GameSource, game: LiveGame): void {
        run(transitions.restoreLate(source, game, clock.now()));
      },
      bringBack: (game: LiveGame) => run(transitions.bringBack(game, clock.now())),
      abandon: (game: LiveGame) => run(transitions.abandon(game)),
      close(): void {
        patchState(store, { press: undefined });
        run(transitions.close(clock.now()));
      },
      restart: () => run(transitions.replace(factory.next.bind(factory), clock.now())),
      retry: () => run(transitions.replace(factory.retry.bind(factory), clock.now())),
      /** Only a loss, so that a double click doesn't take back a second move. */
      takeBack(): void {
        if (store.position()?.status !== 'lost') return;
        run(transitions.replace((_, game) => factory.takeBack(game), clock.now()));
      },
      play(move: CellMove, timeStamp: number, around?: FlagAround): void {
        if (referee?.allows(move) ?? true)
          run(play({ move, timeStamp, around, date: clock.date() }));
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
        patchState(store, { _tickedAt: clock.now() });
        run(transitions.tick);
      },
      showPress: (press: Press | undefined) => patchState(store, { press }),
      moveCursor: (cursor: number) => patchState(store, { cursor }),
      noteScrollZoom: (scrollZoom: ScrollZoom) => patchState(store, { _scrollZoom: scrollZoom }),
      setFlagMode: (on: boolean) => patchState(store, { flagMode: on }),
    };
  }),
);

export type GameStore = InstanceType<typeof GameStore>;
