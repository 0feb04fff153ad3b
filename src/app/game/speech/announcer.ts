import { LiveAnnouncer } from '@angular/cdk/a11y';
import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';
import { boardName } from '../../ui/board-name';
import { GameEvent, GameEvents } from '../game-events';
import { GameStore } from '../game-store';
import { Voice, speakMove } from './speak-move';

/** Speaks the game through a live region: one announcement for each thing that happens. */
@Injectable({ providedIn: 'root' })
export class Announcer {
  private readonly live = inject(LiveAnnouncer);
  private readonly translator = inject(Translator);
  private readonly settings = inject(SettingsStore);
  private readonly store = inject(GameStore);

  constructor() {
    inject(GameEvents)
      .of('dealt', 'moved', 'paused', 'resumed')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.say((voice) => this.sentencesFor(voice, event)));
  }

  say(compose: (voice: Voice) => readonly string[]): void {
    const sentences = compose({ t: this.translator.t, brief: this.settings.speech() === 'brief' });
    if (sentences.length) void this.live.announce(this.translator.join(sentences));
  }

  private sentencesFor(voice: Voice, event: GameEvent): string[] {
    const { t } = voice;
    if (event.type === 'moved') return speakMove(voice, event.round, event.move);
    if (this.store.phase() === 'paused') return [t('say.paused')];
    if (event.type === 'resumed') return [t('say.resumed')];
    // A page that has only just loaded is being read out already.
    if (!this.store.focusRequest()) return [];
    return [t('say.dealt', { board: boardName(t, event.round.position) })];
  }
}
