import type { LiveAnnouncer } from '@angular/cdk/a11y';
import { Injectable, Injector, inject } from '@angular/core';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';
import type { Voice } from './speak-move';

/** Speaks through a live region, in full or in brief as the player has chosen. */
@Injectable({ providedIn: 'root' })
export class Announcer {
  private readonly injector = inject(Injector);
  private readonly translator = inject(Translator);
  private readonly settings = inject(SettingsStore);
  private region?: LiveAnnouncer;

  /** Adds the live region to the page. Screen readers can miss the first words of a new one. */
  async prepare(): Promise<LiveAnnouncer> {
    const { LiveAnnouncer } = await import('./live-region');
    return (this.region = this.injector.get(LiveAnnouncer));
  }

  say(compose: (voice: Voice) => readonly string[]): void {
    const sentences = compose({ t: this.translator.t, brief: this.settings.speech() === 'brief' });
    if (!sentences.length) return;
    const text = this.translator.join(sentences);
    if (this.region) void this.region.announce(text);
    else void this.prepare().then((region) => region.announce(text));
  }
}
