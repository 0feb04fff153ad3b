import { ErrorHandler, Injectable, computed, signal } from '@angular/core';

/** How Chromium and Firefox, and Safari, each word it. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed/;
/** Angular never tries a `@defer` block again, so that part is missing until a reload. */
const FAILED_BLOCK = /NG0750/;

/** Notices when code that loads on demand does not arrive. */
@Injectable({ providedIn: 'root' })
export class LoadFailures extends ErrorHandler {
  private readonly importFailed = signal(false);
  private readonly blockFailed = signal(false);

  readonly happened = computed(() => this.importFailed() || this.blockFailed());

  /** The connection is back, or something else has loaded since. */
  recover(): void {
    this.importFailed.set(false);
  }

  override handleError(error: unknown): void {
    // Later, because an error can be reported in the middle of rendering.
    queueMicrotask(() => {
      if (FAILED_BLOCK.test(String(error))) this.blockFailed.set(true);
      else if (FAILED_IMPORT.test(String(error))) this.importFailed.set(true);
    });
    super.handleError(error);
  }
}
