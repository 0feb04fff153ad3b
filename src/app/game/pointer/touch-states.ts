import { Observable, filter, map, merge, scan, share, switchMap, timer } from 'rxjs';
import { TOUCH_IDLE, TouchInput, TouchState, reduceTouch } from '../../core/input/touch';
import { Stamped } from './pointer-streams';

/** A hold comes from our own timer: iOS sends no `contextmenu`, and Android's is slow. */
export function touchStates(
  source$: Observable<Stamped<TouchInput>>,
  holdMs: () => number,
): Observable<Stamped<TouchState>> {
  const input$ = source$.pipe(share());
  const held$ = input$.pipe(
    filter(({ type }) => type === 'down'),
    switchMap(({ timeStamp }) => {
      const ms = holdMs();
      return timer(ms).pipe(map(() => ({ type: 'held', timeStamp: timeStamp + ms }) as const));
    }),
  );
  return merge(input$, held$).pipe(
    scan((state, input) => ({ ...reduceTouch(state, input), timeStamp: input.timeStamp }), {
      ...TOUCH_IDLE,
      timeStamp: 0,
    }),
    share(),
  );
}
