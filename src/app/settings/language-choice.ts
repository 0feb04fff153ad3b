import { Location } from '@angular/common';
import { Injectable, computed, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router } from '@angular/router';
import { filter } from 'rxjs';
import { normalizeTyped } from '../core/engine/typed-text';
import { Language, languageFor, preferredLanguage } from '../i18n/language';
import { Translator } from '../i18n/translator';
import { Settings } from './settings';
import { SettingsStore } from './settings-store';

/**
 * The language is that of the link that the visit began with, or else the setting's, or else the
 * browser's. A link's is kept in every address after it, so that a reload keeps it too.
 */
@Injectable({ providedIn: 'root' })
export class LanguageChoice {
  private readonly settings = inject(SettingsStore);
  private readonly translator = inject(Translator);
  private readonly location = inject(Location);
  private readonly linked = signal(languageIn(this.location.path()));

  readonly fromLink = this.linked.asReadonly();
  readonly chosen = computed(() => this.linked() ?? this.settings.language());

  private readonly language = computed(() => {
    const chosen = this.chosen();
    return chosen === 'auto' ? preferredLanguage(navigator.languages) : chosen;
  });

  constructor() {
    inject(Router)
      .events.pipe(
        filter((event) => event instanceof NavigationEnd),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.writeAddress());
    effect(() => {
      this.language();
      untracked(() => void this.apply());
    });
  }

  /** Resolves once the language's texts have arrived. */
  apply(): Promise<void> {
    return this.translator.use(this.language());
  }

  /** The player's own choice overrules the link's. */
  choose(language: Settings['language']): void {
    this.linked.set(undefined);
    this.settings.change({ language });
    this.writeAddress();
  }

  private writeAddress(): void {
    const [address, linked] = [this.location.path(true), this.linked()];
    if (languageIn(address) === linked) return;
    const [, path, query = '', fragment] = /^([^?#]*)(?:\?([^#]*))?(.*)$/.exec(address) ?? [];
    const parts = query.split('&').filter((part) => part && !/^lang=/i.test(part));
    if (linked) parts.push(`lang=${linked}`);
    const search = parts.length ? `?${parts.join('&')}` : '';
    this.location.replaceState(path + search + fragment, '', this.location.getState());
  }
}

function languageIn(url: string): Language | undefined {
  const query = new URLSearchParams(/\?([^#]*?)\/?(#|$)/.exec(url.toLowerCase())?.[1]);
  return languageFor(normalizeTyped(query.get('lang') ?? ''));
}
