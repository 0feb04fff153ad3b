import { Injectable, inject } from '@angular/core';
import { getState } from '@ngrx/signals';
import {
  EMPTY,
  Observable,
  defer,
  distinctUntilChanged,
  filter,
  fromEvent,
  ignoreElements,
  map,
  merge,
  mergeMap,
  repeat,
  startWith,
  switchMap,
  tap,
  timer,
} from 'rxjs';
import { PATH_UNITS_PER_CELL } from '../core/engine/game';
import { OFF_GRID } from '../core/engine/grid';
import { Action, moveFor } from '../core/input/action';
import { MouseState } from '../core/input/mouse';
import { mousePress, samePress } from '../core/input/press';
import { Gesture, TouchState, touchPress } from '../core/input/touch';
import { Clock } from '../platform/clock';
import { TOUCH_SCREEN, mediaMatches } from '../platform/media';
import { SettingsStore } from '../settings/settings-store';
import { bareClicks, unwantedDefaults } from './pointer/browser-defaults';
import { GameEvents } from './game-events';
import { GameStore } from './game-store';
import { mouseStates, touchStates } from './pointer/touch-states';
import { PathRecorder } from './pointer/path-tracker';
import {
  Stamped,
  Surface,
  isTouch,
  mouseStreams,
  pointerEvents,
  touchStream,
} from './pointer/pointer-streams';
import { elapsedMs } from './live-game';
import { Turns } from './transitions';

/** The game loop: it wires the mouse, fingers and time to the store, and holds no rules. */
@Injectable({ providedIn: 'root' })
export class GameService {
  private readonly store = inject(GameStore);
  private readonly settings = inject(SettingsStore);
  private readonly turns = inject(Turns);
  private readonly events = inject(GameEvents);
  private readonly paths = inject(PathRecorder);
  private readonly clock = inject(Clock);
  private readonly touchScreen = mediaMatches(TOUCH_SCREEN);

  /** Plays on this board while subscribed. Emits each touch gesture after its move is made. */
  connect(surface: Surface): Observable<Gesture> {
    const pointer$ = pointerEvents(surface);
    const mouse$ = mouseStates(mouseStreams(surface, pointer$));
    const touch$ = touchStates(touchStream(surface, pointer$));

    const press$ = merge(mouse$.pipe(map(mousePress)), touch$.pipe(map(touchPress))).pipe(
      distinctUntilChanged(samePress),
    );
    const action$ = merge(
      mouse$.pipe(mergeMap((state) => this.mouseActions(state))),
      touch$.pipe(mergeMap(touchActions)),
      bareClicks(surface, pointer$).pipe(
        map(
          ({ target, timeStamp }) =>
            ({ kind: 'tap', cell: surface.cellOf(target), timeStamp }) as const,
        ),
        filter(({ cell }) => cell !== OFF_GRID),
      ),
    );
    const effects$ = merge(
      // First, so that the path has the point of the click that ends the game.
      pointer$.pipe(tap((event) => this.recordPath(surface, event))),
      press$.pipe(tap((press) => this.store.update({ press }))),
      action$.pipe(tap((action) => this.act(action))),
      unwantedDefaults(surface, pointer$).pipe(tap((event) => event.preventDefault())),
      hidings(surface.host.ownerDocument).pipe(tap(({ timeStamp }) => this.turns.pause(timeStamp))),
      this.ticks(),
    );
    return merge(
      effects$.pipe(ignoreElements()),
      touch$.pipe(mergeMap(({ gesture }) => (gesture ? [gesture] : []))),
    );
  }

  act({ timeStamp, ...action }: Stamped<Action>): void {
    const position = this.store.position();
    if (!position) return;
    const options = { ...getState(this.settings), flagMode: this.store.flagMode() };
    this.turns.play(moveFor(action, position, options), timeStamp);
  }

  private mouseActions({ move, timeStamp }: Stamped<MouseState>): Stamped<Action>[] {
    if (!move) return [];
    // A phone's screen reader passes a double tap on as a mouse click.
    const click = this.touchScreen() ? 'tap' : 'click';
    return [{ ...move, kind: move.kind === 'open' ? click : move.kind, timeStamp }];
  }

  private recordPath({ grid }: Surface, event: PointerEvent): void {
    const round = this.store.round();
    if (!round || isTouch(event)) return;
    const isClick = event.button >= 0;
    if (!this.store.running() && !(isClick && round.position.status === 'ready')) return;
    this.paths.add(round.game.id, elapsedMs(round, event.timeStamp), isClick, () => {
      const { left, top, width } = grid.getBoundingClientRect();
      const scale = (round.position.cols * PATH_UNITS_PER_CELL) / (width || 1);
      return [
        Math.floor((event.clientX - left) * scale),
        Math.floor((event.clientY - top) * scale),
      ];
    });
  }

  /** Wakes as each second of the game turns over. It only refreshes the display. */
  private ticks(): Observable<unknown> {
    const tick$ = defer(() => {
      const round = this.store.round();
      return timer(1000 - (round ? elapsedMs(round, this.clock.now()) % 1000 : 0));
    }).pipe(repeat());
    return this.events.of('dealt', 'moved', 'paused', 'resumed', 'left').pipe(
      startWith(undefined),
      map(() => this.store.round()?.runningSince),
      distinctUntilChanged(),
      switchMap((since) => (since === undefined ? EMPTY : tick$)),
      tap(() => {
        this.store.update({ tickedAt: this.clock.now() });
        const round = this.store.round();
        if (round) this.events.emit({ type: 'ticked', round });
      }),
    );
  }
}

function touchActions({ gesture, timeStamp }: Stamped<TouchState>): Stamped<Action>[] {
  if (!gesture || gesture.kind === 'view' || gesture.cell === OFF_GRID) return [];
  return [{ kind: gesture.kind, cell: gesture.cell, timeStamp }];
}

function hidings(page: Document): Observable<Event> {
  return fromEvent(page, 'visibilitychange').pipe(
    filter(() => page.hidden || page.visibilityState === 'hidden'),
  );
}
