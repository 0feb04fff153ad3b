import { Injectable, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import {
  EMPTY,
  Observable,
  Subject,
  defer,
  distinctUntilChanged,
  filter,
  ignoreElements,
  map,
  merge,
  mergeMap,
  repeat,
  scan,
  share,
  skip,
  startWith,
  switchMap,
  tap,
  timer,
} from 'rxjs';
import { Surface } from '../board/board';
import { OFF_GRID } from '../core/engine/grid';
import { Action, ActionOptions, marksAround, moveFor } from '../core/input/action';
import { MOUSE_IDLE, MouseState, reduceMouse } from '../core/input/mouse';
import { mousePress, samePress } from '../core/input/press';
import { Gesture, TouchState, touchPress } from '../core/input/touch';
import { Clock } from '../platform/clock';
import { TOUCH_SCREEN, mediaMatches } from '../platform/media';
import { PageVisibility } from '../platform/page-visibility';
import { SettingsStore } from '../settings/settings-store';
import { DoublePress } from '../ui/double-press';
import { GameStore } from './game-store';
import { elapsedMs } from './live-game';
import { bareClicks, unwantedDefaults } from './pointer/browser-defaults';
import {
  MouseStreams,
  Stamped,
  mouseStreams,
  penMarks,
  pointerEvents,
  touchStream,
} from './pointer/pointer-streams';
import { touchStates } from './pointer/touch-states';

/**
 * Merges the buttons into one state. Left and right down together are a chord and not two clicks,
 * and the same state says which cells are sunk and whether the face is surprised.
 */
export function mergeButtons(streams: MouseStreams): Observable<Stamped<MouseState>> {
  const { left$, right$, middle$, travel$ } = streams;
  const idle = { ...MOUSE_IDLE, timeStamp: 0 };
  return merge(left$, right$, middle$, travel$).pipe(
    scan((state, input) => ({ ...reduceMouse(state, input), timeStamp: input.timeStamp }), idle),
    share(),
  );
}

/** The game loop: it turns the mouse, fingers and time into the store's transitions. */
@Injectable()
export class GameService {
  private readonly store = inject(GameStore);
  private readonly settings = inject(SettingsStore);
  private readonly clock = inject(Clock);
  private readonly visibility = inject(PageVisibility);
  private readonly doublePress = inject(DoublePress);
  private readonly touchScreen = mediaMatches(TOUCH_SCREEN);
  private readonly options = computed((): ActionOptions => ({
    flagMode: this.store.flagMode(),
    clickChords: this.settings.clickChords(),
    tapChords: this.settings.tapChords(),
    markFlagsAround: this.settings.markFlagsAround(),
  }));
  private readonly pointing = new Subject<readonly [PointerEvent, Surface]>();

  /** Sees each press on a cell first, and returns true for one that is not meant as a move. */
  takesPress?: (cell: number) => boolean;
  /** Each pointer event, just before any move that it makes. */
  readonly pointing$ = this.pointing.asObservable();

  constructor() {
    // Only a change of the setting overrules a link's `marks`.
    toObservable(this.settings.questionMarks)
      .pipe(skip(1), takeUntilDestroyed())
      .subscribe((on) => this.store.setQuestionMarks(on));
  }

  /** Plays on this board while subscribed. Emits each touch gesture after its move is made. */
  connect(surface: Surface): Observable<Gesture> {
    const pointer$ = pointerEvents(surface);
    const isMeant = (event: MouseEvent): boolean => !this.doublePress.isStray(event, surface.host);
    const meant$ = pointer$.pipe(
      filter((event) => isMeant(event)),
      share(),
    );
    const mouse$ = mergeButtons(mouseStreams(surface, meant$));
    const touch$ = touchStates(touchStream(surface, meant$), this.settings.holdMs);

    const press$ = merge(mouse$.pipe(map(mousePress)), touch$.pipe(map(touchPress))).pipe(
      distinctUntilChanged(samePress),
    );
    const action$ = merge(
      mouse$.pipe(
        map((state) => this.mouseAction(state)),
        filter(Boolean),
      ),
      touch$.pipe(mergeMap(touchActions)),
      penMarks(meant$).pipe(mergeMap((press) => actionsAt(surface, 'mark', press))),
      bareClicks(surface, pointer$).pipe(
        filter(isMeant),
        mergeMap((click) => actionsAt(surface, 'tap', click)),
      ),
    );
    const effects$ = merge(
      pointer$.pipe(tap((event) => this.pointing.next([event, surface]))),
      press$.pipe(tap((press) => this.store.showPress(press))),
      action$.pipe(tap((action) => this.act(action))),
      unwantedDefaults(surface, pointer$).pipe(tap((event) => event.preventDefault())),
      this.visibility.hidden$.pipe(tap(({ timeStamp }) => this.store.pause(timeStamp))),
      this.seconds().pipe(tap(() => this.store.tick())),
    );
    return merge(
      effects$.pipe(ignoreElements()),
      touch$.pipe(mergeMap(({ gesture }) => (gesture ? [gesture] : []))),
    );
  }

  act({ timeStamp, ...action }: Stamped<Action>): void {
    const position = this.store.position();
    if (!position) return;
    if (this.takesPress?.(action.cell)) return;
    const options = this.options();
    const marks = marksAround(action, position, options);
    if (!marks) return this.store.play(moveFor(action, position, options), timeStamp);
    const around = { cell: action.cell, marks };
    for (const mark of marks) this.store.play(mark, timeStamp, around);
  }

  private mouseAction({ move, timeStamp }: Stamped<MouseState>): Stamped<Action> | undefined {
    if (!move) return undefined;
    // A phone's screen reader passes a double tap on as a mouse click.
    const click = this.touchScreen() ? 'tap' : 'click';
    return { ...move, kind: move.kind === 'open' ? click : move.kind, timeStamp };
  }

  /** Emits as each second of the game turns over. It only refreshes the display. */
  private seconds(): Observable<unknown> {
    const tick$ = defer(() => {
      const game = this.store.game();
      return timer(1000 - (game ? elapsedMs(game, this.clock.now()) % 1000 : 0));
    }).pipe(repeat());
    return this.store.on('started', 'moved', 'paused', 'resumed', 'left').pipe(
      startWith(undefined),
      map(() => this.store.game()?.runningSince),
      distinctUntilChanged(),
      switchMap((since) => (since === undefined ? EMPTY : tick$)),
    );
  }
}

function touchActions({ gesture, timeStamp }: Stamped<TouchState>): Stamped<Action>[] {
  if (!gesture || gesture.kind === 'view' || gesture.cell === OFF_GRID) return [];
  return [{ kind: gesture.kind, cell: gesture.cell, timeStamp }];
}

function actionsAt(
  surface: Surface,
  kind: 'tap' | 'mark',
  { target, timeStamp }: Event,
): Stamped<Action>[] {
  const cell = surface.cellOf(target);
  return cell === OFF_GRID ? [] : [{ kind, cell, timeStamp }];
}
