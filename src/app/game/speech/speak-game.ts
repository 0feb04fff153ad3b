import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameEvent } from '../game-state';
import { GameStore } from '../game-store';
import { UndoOffer } from '../resume/undo-offer';
import { gameName } from '../view/game-name';
import { Announcer } from './announcer';
import { Voice, speakMove } from './speak-move';

/** Makes one announcement for each thing that happens. */
export function speakGame(): void {
  const announcer = inject(Announcer);
  const offer = inject(UndoOffer, { optional: true });
  inject(GameStore)
    .on('started', 'restored', 'moved', 'paused', 'resumed')
    .pipe(takeUntilDestroyed())
    .subscribe((event) => announcer.say((voice) => sentencesFor(voice, event, offer?.isOpen())));
}

function sentencesFor(voice: Voice, event: GameEvent, canUndo = false): string[] {
  const { t } = voice;
  if (event.type === 'moved') return speakMove(voice, event.game, event.move);
  if (event.type === 'restored' && event.game.position.status === 'ready') return [];
  if (event.type !== 'started') return [t(event.type === 'resumed' ? 'say.resumed' : 'say.paused')];
  // A page that has only just loaded is being read out already.
  if (event.cause === 'page-load') return [];
  const dealt = t('say.dealt', { board: gameName(t, event.game.position, event.game.origin) });
  return canUndo ? [dealt, t('undo.spoken')] : [dealt];
}
