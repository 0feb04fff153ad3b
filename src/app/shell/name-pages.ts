import { effect, inject, untracked } from '@angular/core';
import { Announcer } from '../add-ons/speech/announcer';
import { CurrentGame } from '../game';
import { Translator } from '../i18n/translator';
import { PageTitle } from '../ui/page/page-title';

/** Says each page's name after the first: a screen reader reads a title only when a document loads. */
export function namePages(): void {
  const [title, translator] = [inject(PageTitle), inject(Translator)];
  const [announcer, current] = [inject(Announcer), inject(CurrentGame)];
  let last = { name: title.name(), language: translator.language() };
  effect(() => {
    const [name, language] = [title.name(), translator.language()];
    if (!name) return;
    const isNewPage = name !== last.name && language === last.language;
    last = { name, language };
    untracked(() => {
      // A game names itself, with its mode.
      if (isNewPage && !current.source()) announcer.introduce(name);
    });
  });
}
