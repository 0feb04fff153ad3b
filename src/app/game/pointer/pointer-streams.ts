import { Observable, filter, fromEvent, map, merge, mergeMap, share } from 'rxjs';
import { Surface } from '../../board/board';
import { MouseButton, MouseInput } from '../../core/input/mouse';
import { TouchInput } from '../../core/input/touch';
import { isInside, isTouch } from '../../platform/events';

export type Stamped<T> = T & { readonly timeStamp: number };

export interface MouseStreams {
  readonly left$: Observable<Stamped<MouseInput>>;
  readonly right$: Observable<Stamped<MouseInput>>;
  readonly middle$: Observable<Stamped<MouseInput>>;
  /** Moves, and cancels when the page has lost track of the buttons. */
  readonly travel$: Observable<Stamped<MouseInput>>;
}

/** Each button's number in `button`, and its bit in `buttons`. */
const BUTTONS: readonly (readonly [MouseButton, number])[] = [
  ['left', 1],
  ['middle', 4],
  ['right', 2],
];

/** A pen's side button and its eraser: each one's number in `button`, and its bit in `buttons`. */
const PEN_BUTTONS: Readonly<Record<number, number>> = { 2: 2, 5: 32 };

const isPenMark = ({ pointerType, button, buttons }: PointerEvent): boolean =>
  pointerType === 'pen' && (buttons & PEN_BUTTONS[button]) > 0;

export const penMarks = (events$: Observable<PointerEvent>): Observable<PointerEvent> =>
  events$.pipe(filter(isPenMark));

/** Presses count on the board alone, but moves and releases are heard on the whole document. */
export function pointerEvents({ host }: Surface): Observable<PointerEvent> {
  const types = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'];
  return merge(...types.map((type) => fromEvent<PointerEvent>(host.ownerDocument, type))).pipe(
    share(),
  );
}

const blurs = (): Observable<Stamped<{ type: 'cancel' }>> =>
  fromEvent(window, 'blur').pipe(map(({ timeStamp }) => ({ type: 'cancel', timeStamp })));

export function mouseStreams(surface: Surface, events$: Observable<PointerEvent>): MouseStreams {
  const inputs$ = events$.pipe(
    filter((event) => !isTouch(event)),
    mergeMap((event) =>
      mouseInputs(surface, event).map((input) => ({ timeStamp: event.timeStamp, ...input })),
    ),
    share(),
  );
  const of = (button?: MouseButton): Observable<Stamped<MouseInput>> =>
    inputs$.pipe(filter((input) => ('button' in input ? input.button : undefined) === button));
  return {
    left$: of('left'),
    right$: of('right'),
    middle$: of('middle'),
    travel$: merge(of(), blurs()),
  };
}

/**
 * Only the first button down sends `pointerdown` and only the last up `pointerup`: the others
 * arrive as a `pointermove` that names its button. So both of those, and a move with no button
 * held, tell us that nothing else is down, whatever releases the page missed.
 */
function mouseInputs(surface: Surface, event: PointerEvent): MouseInput[] {
  const cancel = { type: 'cancel' } as const;
  if (event.type === 'pointercancel') return [cancel];
  const cell = surface.cellOf(event.target);
  const [button, bit] = BUTTONS[event.button] ?? [];
  if (!button) return [event.buttons ? { type: 'move', cell } : cancel];

  const isFirst = event.type === 'pointerdown';
  if (!isFirst && !(event.buttons & bit)) {
    return [{ type: 'up', button, cell }, ...(event.buttons ? [] : [cancel])];
  }
  const down = { type: 'down', button, cell, shift: event.shiftKey, ctrl: event.ctrlKey } as const;
  return [...(isFirst ? [cancel] : []), ...(isInside(surface.frame, event) ? [down] : [])];
}

export function touchStream(
  surface: Surface,
  events$: Observable<PointerEvent>,
): Observable<Stamped<TouchInput>> {
  const inputs$ = events$.pipe(
    filter(isTouch),
    mergeMap((event) =>
      touchInputs(surface, event).map((input) => ({ timeStamp: event.timeStamp, ...input })),
    ),
  );
  return merge(inputs$, blurs());
}

function touchInputs(surface: Surface, event: PointerEvent): TouchInput[] {
  // The tip is down too, and must neither tap nor hold.
  if (isPenMark(event)) return [{ type: 'cancel' }];
  const finger = { id: event.pointerId, x: event.clientX, y: event.clientY };
  switch (event.type) {
    case 'pointerdown': {
      if (!isInside(surface.host, event)) return [];
      const down = { type: 'down', cell: surface.cellOf(event.target), ...finger } as const;
      // The primary finger is the only one on the screen.
      return event.isPrimary ? [{ type: 'cancel' }, down] : [down];
    }
    case 'pointermove':
      return [{ type: 'move', ...finger }];
    case 'pointerup':
      return [{ type: 'up', id: finger.id }];
    default:
      return [{ type: 'cancel' }];
  }
}
