import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Translator } from '../../../i18n/translator';
import { Platform } from '@angular/cdk/platform';

/** Tells a player on Safari why a backup matters, unless it has promised to keep this site's storage. */
@Component({
  selector: 'app-erasure-note',
  template: `
    @if (isAtRisk()) {
      <p>{{ t('backup.erasable') }}</p>
    }
  `,
  styles: `
    @use '../parts';

    p {
      @include parts.quiet;

      margin: -4px 4px 6px;
      text-align: end;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ErasureNote {
  protected readonly t = inject(Translator).t;
  protected readonly isAtRisk = signal(false);

  constructor() {
    // Every browser on an iPhone is WebKit, and erases as Safari does.
    if (inject(Platform).SAFARI || inject(Platform).IOS)
      void isPersisted().then((isKept) => this.isAtRisk.set(!isKept));
  }
}

async function isPersisted(): Promise<boolean> {
  try {
    return await navigator.storage.persisted();
  } catch {
    // Plain HTTP has no `navigator.storage`.
    return false;
  }
}
