import { Observable, filter, fromEvent, map, merge, startWith, withLatestFrom } from 'rxjs';
import { Surface } from '../../board/board';
import { isInside } from '../../platform/events';

/** Longer than any browser waits between a release and its click. */
const CLICK_FOLLOWS_MS = 700;
/** Assistive tools that simulate a whole press send its click, with no click count, at once. */
const SIMULATED_CLICK_FOLLOWS_MS = 10;

/** The events whose default would spoil a move: context menus, autoscroll and dragging. */
export function unwantedDefaults(
  { host }: Surface,
  pointer$: Observable<PointerEvent>,
): Observable<Event> {
  const page = host.ownerDocument;
  const pressedOnBoard$ = merge(
    pointer$.pipe(
      filter(({ type }) => type === 'pointerdown'),
      map((press) => isInside(host, press)),
    ),
    fromEvent<KeyboardEvent>(page, 'keydown').pipe(
      filter(({ key }) => key !== 'Control'),
      map(() => false),
    ),
  ).pipe(startWith(false));
  // Windows opens the menu on release, by when the pointer may have left the board.
  const menus$ = fromEvent(page, 'contextmenu').pipe(
    withLatestFrom(pressedOnBoard$),
    filter(([menu, pressedOnBoard]) => pressedOnBoard || isInside(host, menu)),
    map(([menu]) => menu),
  );
  const autoscrolls$ = fromEvent<MouseEvent>(host, 'mousedown').pipe(
    filter(({ button }) => button === 1),
  );
  // Lifting a finger would click whatever has since appeared under it, such as Play again.
  const lifts$ = fromEvent(host, 'touchend').pipe(filter(({ cancelable }) => cancelable));
  return merge(menus$, autoscrolls$, lifts$, fromEvent(host, 'dragstart'));
}

/** Clicks that no pointer made, which is all that a screen reader or voice control may send. */
export function bareClicks(
  { grid }: Surface,
  pointer$: Observable<PointerEvent>,
): Observable<MouseEvent> {
  // A press may have its click elsewhere, as on Resume. The next one is then not its own.
  const click$ = fromEvent<MouseEvent>(grid.ownerDocument, 'click', { capture: true });
  return new Observable((subscriber) => {
    let pointerAt = -Infinity;
    const subscription = pointer$.subscribe(({ button, timeStamp }) => {
      if (button === 0) pointerAt = timeStamp;
    });
    subscription.add(
      click$.subscribe((click) => {
        const patience = click.detail > 0 ? CLICK_FOLLOWS_MS : SIMULATED_CLICK_FOLLOWS_MS;
        const followsPointer = click.timeStamp - pointerAt < patience;
        pointerAt = -Infinity;
        if (isInside(grid, click) && !click.ctrlKey && !followsPointer) subscriber.next(click);
      }),
    );
    return subscription;
  });
}
