import { DOCUMENT, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';

const DOUBLE_CLICK_MS = 500;
/** Two taps of one finger land this far apart, and the bins of two rows are further. */
const DOUBLE_CLICK_PX = 30;

/**
 * Makes a double click, a double tap or a held Enter press one control of the calling component,
 * or of the question that it asks. A deleted row or a dialog puts another control in its place.
 */
export function onePressPerGesture(): void {
  const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  let last: { click: MouseEvent; control?: Element | null } | undefined;

  fromEvent<MouseEvent>(inject(DOCUMENT), 'click', { capture: true })
    .pipe(takeUntilDestroyed())
    .subscribe((click) => {
      // A key or a screen reader made it.
      if (!click.detail) return;
      const control = click.target instanceof Element ? click.target.closest('a, button') : null;
      if (!last?.control || last.control === control || !isSecondHalf(last.click, click)) {
        last = { click, control };
      } else if (control && (host.contains(control) || control.closest('app-confirm-dialog'))) {
        click.preventDefault();
        click.stopPropagation();
      }
    });

  fromEvent<KeyboardEvent>(host, 'keydown')
    .pipe(takeUntilDestroyed())
    .subscribe((event) => event.repeat && event.key === 'Enter' && event.preventDefault());
}

/** Not `detail` alone, which a second tap doesn't raise in every browser. */
function isSecondHalf(first: MouseEvent, second: MouseEvent): boolean {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const isSoon = second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS || second.detail === 2;
  return isSoon && apart < DOUBLE_CLICK_PX;
}
