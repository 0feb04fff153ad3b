import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Position } from '../../core/engine/position';
import { jumpKind, jumpTarget } from '../../core/input/jump';
import { JUMP_COMMANDS } from '../../core/input/keys';
import { GameKeys, GameStore } from '../../game';
import { Translator } from '../../i18n/translator';
import { PageFocus } from '../../ui/page/page-focus';
import { Announcer } from './announcer';
import type { Voice } from './voice';

type Reader = typeof import('./speak-board');

/** Answers the keys that read the board aloud, and those that jump about it. */
export function answerReadingKeys(): void {
  const [store, keys, focus] = [inject(GameStore), inject(GameKeys), inject(PageFocus)];
  const [announcer, translator] = [inject(Announcer), inject(Translator)];

  /** The words load on first use, and are dropped if the board has changed meanwhile. */
  async function read(
    compose: (reader: Reader, voice: Voice, position: Position) => string[],
  ): Promise<void> {
    const position = store.position();
    const [reader] = await Promise.all([import('./speak-board'), translator.load('reading')]);
    if (position && store.position() === position)
      announcer.say((voice) => compose(reader, voice, position));
  }

  keys
    .on('refused')
    .pipe(takeUntilDestroyed())
    .subscribe(() => announcer.say(({ t }) => [t('say.paused')]));
  keys
    .on('overlaps', 'around', 'row', 'status')
    .pipe(takeUntilDestroyed())
    .subscribe((command) => {
      const [cell, isPaused] = [store.cursor(), store.phase() === 'paused'];
      void read(({ speakOverlaps, speakAround, speakRow, speakStatus }, voice, position) => {
        if (command === 'status') return speakStatus(voice, position, store.seconds(), isPaused);
        const speak = { overlaps: speakOverlaps, around: speakAround, row: speakRow }[command];
        return speak(voice, position, cell);
      });
    });
  keys
    .on(...JUMP_COMMANDS)
    .pipe(takeUntilDestroyed())
    .subscribe((command) => {
      const position = store.position();
      const cell = position && jumpTarget(position, store.cursor(), command);
      void read((reader, voice, shown) => reader.speakJump(voice, shown, jumpKind(command), cell));
      if (cell === undefined) return;
      store.moveCursor(cell);
      focus.toBoard(cell);
    });
}
