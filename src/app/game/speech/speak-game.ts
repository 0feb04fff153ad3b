import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { boardName } from '../../ui/board-name';
import { GameEvent } from '../game-state';
import { GameStore } from '../game-store';
import { Announcer } from './announcer';
import { Voice, speakMove } from './speak-move';

/** Makes one announcement for each thing that happens. */
export function speakGame(): void {
  const announcer = inject(Announcer);
  inject(GameStore)
    .on('started', 'restored', 'moved', 'paused', 'resumed')
    .pipe(takeUntilDestroyed())
    .subscribe((event) => announcer.say((voice) => sentencesFor(voice, event)));
}

function sentencesFor(voice: Voice, event: GameEvent): string[] {
  const { t } = voice;
  if (event.type === 'moved') return speakMove(voice, event.game, event.move);
  if (event.type !== 'started') return [t(event.type === 'resumed' ? 'say.resumed' : 'say.paused')];
  // A page that has only just loaded is being read out already.
  if (event.cause === 'page-load') return [];
  return [t('say.dealt', { board: boardName(t, event.game.position) })];
}
