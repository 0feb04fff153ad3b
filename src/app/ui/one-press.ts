import { DOCUMENT, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';
import { DoublePress } from './double-press';

/**
 * Makes a double click, a double tap or a held Enter press one control of the calling component.
 * A deleted row puts another control in its place.
 */
export function onePressPerGesture(): void {
  const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  const presses = inject(DoublePress);

  fromEvent<MouseEvent>(inject(DOCUMENT), 'click', { capture: true })
    .pipe(takeUntilDestroyed())
    .subscribe((click) => {
      // A click with no `detail` came from a key or a screen reader.
      const control = click.detail ? (click.target as Element).closest('a, button') : null;
      if (!control || !host.contains(control) || !presses.beganOutside(control)) return;
      click.preventDefault();
      click.stopPropagation();
    });

  fromEvent<KeyboardEvent>(host, 'keydown')
    .pipe(takeUntilDestroyed())
    .subscribe((event) => event.repeat && event.key === 'Enter' && event.preventDefault());
}

/**
 * For a component that takes the focus by itself. The key that brought it up may still be down, or
 * be pressed twice, and must not press a button or type a name there.
 */
export function dropEarlierKeys(): void {
  const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  const presses = inject(DoublePress);
  let hadFreshKey = false;

  // Space presses a button as it is released.
  merge(
    ...['keydown', 'keyup'].map((type) => fromEvent<KeyboardEvent>(host, type, { capture: true })),
  )
    .pipe(takeUntilDestroyed())
    .subscribe((event) => {
      hadFreshKey ||= event.type === 'keydown' && !event.repeat && !presses.isStray(event, host);
      if (hadFreshKey) return;
      event.preventDefault();
      event.stopPropagation();
    });
}

/** The second half of a double click lands on the menu or dialog that the first opened, or behind it. */
export function shieldOverlays(): void {
  const presses = inject(DoublePress);
  fromEvent<MouseEvent>(inject(DOCUMENT), 'click', { capture: true })
    .pipe(takeUntilDestroyed())
    .subscribe((click) => {
      const overlay = (click.target as Element).closest('.cdk-overlay-backdrop, .cdk-overlay-pane');
      if (!click.detail || !overlay || !presses.beganOutside(overlay)) return;
      click.preventDefault();
      click.stopPropagation();
    });
}
