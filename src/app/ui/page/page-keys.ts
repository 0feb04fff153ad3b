import { DOCUMENT, InjectionToken, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Observable, filter, fromEvent, mergeMap } from 'rxjs';
import { Command, KeyScope, commandFor } from '../../core/input/keys';
import { isInDialog } from '../dialogs';

/** Opens the list of keys, which belongs to Help. */
export const KEY_HELP = new InjectionToken<{ keys(): void }>('KEY_HELP');

/** A scope's keys from anywhere on the page, until the caller is destroyed. Dialogs keep theirs. */
export function pageKeys<Scope extends KeyScope>(
  scope: Scope,
): Observable<{ command: Command<Scope>; event: KeyboardEvent }> {
  return fromEvent<KeyboardEvent>(inject(DOCUMENT), 'keydown').pipe(
    filter((event) => !event.defaultPrevented && !isInDialog(event.target)),
    mergeMap((event) => {
      const command = commandFor(scope, event);
      return command ? [{ command, event }] : [];
    }),
    takeUntilDestroyed(),
  );
}
