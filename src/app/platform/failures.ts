import { ErrorHandler, Injectable, computed, signal } from '@angular/core';

/** How Chromium and Firefox, and Safari, each word it. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed/;
/** Angular never tries a `@defer` block again, so that part is missing until a reload. */
const FAILED_BLOCK = /NG0750/;

/** Notices when code that loads on demand does not arrive, or a page throws. */
@Injectable({ providedIn: 'root' })
export class Failures extends ErrorHandler {
  private readonly passing = signal<'loadFailed' | 'pageFailed' | undefined>(undefined);
  private readonly blockFailed = signal(false);

  /** The key of the text that tells the player. */
  readonly latest = computed(() => (this.blockFailed() ? 'loadFailed' : this.passing()));

  /** The connection is back, or something else has loaded since. */
  recoverLoading(): void {
    if (this.passing() === 'loadFailed') this.clear();
  }

  clear(): void {
    this.passing.set(undefined);
  }

  override handleError(error: unknown): void {
    // Later, because an error can be reported in the middle of rendering.
    queueMicrotask(() => {
      if (FAILED_BLOCK.test(String(error))) this.blockFailed.set(true);
      else if (FAILED_IMPORT.test(String(error))) this.passing.set('loadFailed');
      else if (!isBrowserNotice(error)) this.passing.set('pageFailed');
    });
    super.handleError(error);
  }
}

/** An error event with no exception behind it, such as a ResizeObserver's loop. */
const isBrowserNotice = (error: unknown): boolean =>
  error instanceof Error && error.cause instanceof ErrorEvent;
