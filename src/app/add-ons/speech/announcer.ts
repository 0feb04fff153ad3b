import type { LiveAnnouncer } from '@angular/cdk/a11y';
import { Injectable, Injector, inject } from '@angular/core';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';
import { BoardTurn } from '../../board/board-turn';
import type { Voice } from './voice';

/** Speaks through a live region, in full or in brief as the player has chosen. */
@Injectable({ providedIn: 'root' })
export class Announcer {
  private readonly injector = inject(Injector);
  private readonly translator = inject(Translator);
  private readonly settings = inject(SettingsStore);
  private readonly turn = inject(BoardTurn);
  private region?: LiveAnnouncer;
  /** What the live region has yet to show. It waits a moment, and shows only the latest text. */
  private waiting: { page?: string; sentences?: readonly string[] } = {};

  /** Adds the live region to the page. Screen readers can miss the first words of a new one. */
  async prepare(): Promise<LiveAnnouncer> {
    const { LiveAnnouncer } = await import('./live-region');
    return (this.region = this.injector.get(LiveAnnouncer));
  }

  say(compose: (voice: Voice) => readonly string[]): void {
    const sentences = compose({
      t: this.translator.t,
      brief: this.settings.speech() === 'brief',
      isTurned: this.turn.isTurned,
    });
    if (sentences.length) void this.announce({ ...this.waiting, sentences });
  }

  /** Names a new page, ahead of whatever that page says as it opens. */
  introduce(page: string): void {
    void this.announce({ ...this.waiting, page });
  }

  /** Keeps the last words of a closing page out of the next page's introduction. */
  leavePage(): void {
    this.waiting = {};
  }

  private async announce(words: Announcer['waiting']): Promise<void> {
    const { page, sentences = [] } = (this.waiting = words);
    const heading = page ? [this.translator.t('say.state', { state: page })] : [];
    const text = this.translator.join([...heading, ...sentences]);
    await (this.region ?? (await this.prepare())).announce(text);
    if (this.waiting === words) this.waiting = {};
  }
}
