import { LiveAnnouncer } from '@angular/cdk/a11y';
import { Injectable, inject } from '@angular/core';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';
import type { Voice } from './speak-move';

/** Speaks through a live region, in full or in brief as the player has chosen. */
@Injectable({ providedIn: 'root' })
export class Announcer {
  private readonly live = inject(LiveAnnouncer);
  private readonly translator = inject(Translator);
  private readonly settings = inject(SettingsStore);

  say(compose: (voice: Voice) => readonly string[]): void {
    const sentences = compose({ t: this.translator.t, brief: this.settings.speech() === 'brief' });
    if (sentences.length) void this.live.announce(this.translator.join(sentences));
  }
}
