import { DestroyRef, Signal, inject, signal } from '@angular/core';

/** Whether a media query matches now. Call it in an injection context. */
export function mediaMatches(query: string): Signal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  const update = (): void => matches.set(list.matches);
  list.addEventListener('change', update);
  inject(DestroyRef).onDestroy(() => list.removeEventListener('change', update));
  return matches.asReadonly();
}

export const TOUCH_SCREEN = '(pointer: coarse)';
