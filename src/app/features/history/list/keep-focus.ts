import { DOCUMENT, ElementRef, afterEveryRender, inject } from '@angular/core';

/** Calls `regain` when the component's focused element has left the page and taken the focus. */
export function keepFocus(regain: () => void): void {
  const document = inject(DOCUMENT);
  let last: Element | undefined;
  inject<ElementRef<HTMLElement>>(ElementRef).nativeElement.addEventListener(
    'focusin',
    ({ target }) => (last = target as Element),
  );
  afterEveryRender(() => {
    if (!last || last.isConnected) return;
    last = undefined;
    if (document.activeElement === document.body) regain();
  });
}
