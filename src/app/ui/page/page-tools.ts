import { DestroyRef, Directive, InjectionToken, TemplateRef, inject, signal } from '@angular/core';

/** The buttons that the current page adds to the window's toolbar. */
export const PAGE_TOOLS = new InjectionToken('PAGE_TOOLS', {
  factory: () => signal<TemplateRef<unknown> | null>(null),
});

/** Shows its template in the toolbar, with the page's own services. */
@Directive({ selector: 'ng-template[appPageTools]' })
export class PageTools {
  constructor() {
    const [tools, template] = [inject(PAGE_TOOLS), inject(TemplateRef)];
    // Later, because both can happen in the middle of rendering.
    queueMicrotask(() => tools.set(template));
    inject(DestroyRef).onDestroy(() =>
      queueMicrotask(() => tools.update((shown) => (shown === template ? null : shown))),
    );
  }
}
