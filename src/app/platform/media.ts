import { BreakpointObserver } from '@angular/cdk/layout';
import { Signal, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { map } from 'rxjs';

/** Whether a media query matches now. Call it in an injection context. */
export function mediaMatches(query: string): Signal<boolean> {
  const states = inject(BreakpointObserver).observe(query);
  return toSignal(states.pipe(map(({ matches }) => matches)), { requireSync: true });
}

export const TOUCH_SCREEN = '(pointer: coarse)';
