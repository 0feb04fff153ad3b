import { Location } from '@angular/common';
import { Injectable, computed, effect, inject, signal, untracked } from '@angular/core';
import { normalizeTyped } from '../core/engine/typed-text';
import { LANGUAGES, Language, preferredLanguage } from '../i18n/language';
import { Translator } from '../i18n/translator';
import { Settings } from './settings';
import { SettingsStore } from './settings-store';

/** The language is the link's, or else the setting's, or else the browser's. */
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
    this.location.onUrlChange((url) => this.linked.set(languageIn(url)));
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
  }
}

function languageIn(url: string): Language | undefined {
  const query = new URLSearchParams(/\?([^#]*?)\/?(#|$)/.exec(url.toLowerCase())?.[1]);
  return LANGUAGES.find(
    (language) => normalizeTyped(language) === normalizeTyped(query.get('lang') ?? ''),
  );
}
