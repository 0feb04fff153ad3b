import { DestroyRef, Injectable, computed, effect, inject, signal } from '@angular/core';
import { Title } from '@angular/platform-browser';
import { Translator } from '../../i18n/translator';

/** What the title bar and the browser's tab call the current page. */
@Injectable({ providedIn: 'root' })
export class PageTitle {
  private readonly source = signal<(() => string) | undefined>(undefined);

  readonly name = computed(() => this.source()?.() ?? '');

  constructor() {
    const title = inject(Title);
    const { t } = inject(Translator);
    effect(() => title.setTitle([this.name(), t('app')].filter(Boolean).join(' · ')));
  }

  /** Call it from a page's constructor. The name follows the signals that it reads. */
  follow(name: () => string): void {
    this.source.set(name);
    inject(DestroyRef).onDestroy(() =>
      this.source.update((current) => (current === name ? undefined : current)),
    );
  }
}
