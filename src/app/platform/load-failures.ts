import { ErrorHandler, Injectable, signal } from '@angular/core';

/** How Chromium and Firefox, Safari, and Angular's `@defer` each word it. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed|NG0750/;

/** Notices when code that loads on demand does not arrive. Browsers retry only after a reload. */
@Injectable({ providedIn: 'root' })
export class LoadFailures extends ErrorHandler {
  private readonly failed = signal(false);

  readonly happened = this.failed.asReadonly();

  override handleError(error: unknown): void {
    // Later, because an error can be reported in the middle of rendering.
    if (FAILED_IMPORT.test(String(error))) queueMicrotask(() => this.failed.set(true));
    super.handleError(error);
  }
}
