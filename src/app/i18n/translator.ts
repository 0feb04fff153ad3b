import { DOCUMENT, Injectable, computed, inject, signal } from '@angular/core';
import { flattenObject } from 'es-toolkit/object/flattenObject';
import { isolate } from '../core/engine/text-direction';
import { Language } from './language';
import { SCOPES, Scope, TextKey, TextParams, Translate } from './scopes';

/** A text that pure code asks for by its key. */
export interface Phrase {
  readonly key: string;
  readonly params?: TextParams;
}

/** Texts in the current language. Reading one in a template or a `computed` follows a switch. */
@Injectable({ providedIn: 'root' })
export class Translator {
  private readonly document = inject(DOCUMENT);
  private readonly active = signal<Language>('en');
  private readonly plurals = computed(() => new Intl.PluralRules(this.active()));
  private readonly scopes = new Set<Scope>(['core']);
  private readonly loaded = new Set<`${Scope} ${Language}`>();
  private readonly texts: Partial<Record<Language, Record<string, string>>> = {};
  private wanted: Language = 'en';

  readonly language = this.active.asReadonly();

  readonly t: Translate = (key, params) => {
    const texts = this.texts[this.active()] ?? {};
    const text = texts[key] ?? texts[`${key}.${this.plurals().select(Number(params?.['count']))}`];
    // One pass, so that `{{…}}` in a player's own text stays as it is.
    return (text ?? key).replace(/\{\{(\w+)\}\}/g, (_, name: string) =>
      isolate(String(params?.[name])),
    );
  };

  /** Runs sentences together: Chinese has no space between them. */
  join(sentences: readonly string[]): string {
    return sentences.join(this.active() === 'en' ? ' ' : '');
  }

  say(phrases: readonly Phrase[]): string {
    return this.join(phrases.map(({ key, params }) => this.t(key as TextKey, params)));
  }

  /** Switches once every part in use has arrived, so that no key ever shows. */
  async use(language: Language): Promise<void> {
    this.wanted = language;
    await Promise.all([...this.scopes].map((scope) => this.fetch(scope, language)));
    if (this.wanted !== language) return;
    this.active.set(language);
    this.document.documentElement.lang = language;
  }

  /** Await this before showing a feature whose texts are in these parts. */
  async load(...scopes: Scope[]): Promise<void> {
    for (const scope of scopes) this.scopes.add(scope);
    const languages = [...new Set([this.active(), this.wanted])];
    await Promise.all(scopes.flatMap((scope) => languages.map((each) => this.fetch(scope, each))));
  }

  private async fetch(scope: Scope, language: Language): Promise<void> {
    if (this.loaded.has(`${scope} ${language}`)) return;
    const catalogue = flattenObject(await SCOPES[scope][language]());
    this.texts[language] = { ...this.texts[language], ...catalogue };
    this.loaded.add(`${scope} ${language}`);
  }
}
