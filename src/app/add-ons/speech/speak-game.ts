import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { dealingKey } from '../../core/engine/levels';
import { dealsOnClick } from '../../core/variants/origin';
import { GameEvent, GameStore, LiveGame, StartCause } from '../../game';
import { Translate } from '../../i18n/scopes';
import { gameName } from '../../links/game-name';
import { UndoOffer } from '../undo/undo-offer';
import { Announcer } from './announcer';
import { speakFlagged, speakMove } from './speak-move';
import type { Voice } from './voice';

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
  const { position } = event.game;
  if (event.type === 'moved') {
    const { game, move, around } = event;
    if (!around)
      return [...(move.wasSaved ? [t('say.saved')] : []), ...speakMove(voice, game, move)];
    return move === around.marks.at(-1) ? speakFlagged(voice, position, around) : [];
  }
  if (!('cause' in event)) return [t(event.type === 'resumed' ? 'say.resumed' : 'say.paused')];
  const isPaused = event.type === 'restored' && position.status === 'playing';
  // A page that has only just loaded is being read out already.
  if (event.cause === 'page-load' && !isPaused) return [];
  const board = spokenName(t, event.game, event.cause);
  if (event.type === 'restored') {
    return [t('say.state', { state: board }), ...(isPaused ? [t('say.paused')] : [])];
  }
  return [t('say.dealt', { board }), ...(canUndo ? [t('undo.spoken')] : [])];
}

/** With the mode, where the player chooses one and it may have changed. */
function spokenName(t: Translate, { log, origin }: LiveGame, cause: StartCause): string {
  const name = gameName(t, log.rules, origin);
  if (cause === 'restart' || !dealsOnClick(origin.source)) return name;
  return name + t('gap.list') + t(`mode.${dealingKey(log.rules)}`);
}
