import { Injectable, inject } from '@angular/core';
import { OFF_GRID } from '../core/engine/grid';
import { Position } from '../core/engine/position';
import { jumpKind, jumpTarget } from '../core/input/jump';
import { Command, JumpCommand, commandFor } from '../core/input/keys';
import { Translator } from '../i18n/translator';
import { PageFocus } from '../ui/page-focus';
import { KEY_HELP } from '../ui/page-keys';
import { Hints } from '../add-ons/hints/hints';
import { OddsOverlay } from '../add-ons/hints/odds-overlay';
import { GameService } from './game-service';
import { GameStore } from './game-store';
import { Announcer } from '../add-ons/speech/announcer';
import type { Voice } from '../add-ons/speech/voice';

type Reader = typeof import('../add-ons/speech/speak-board');

/** The commands that a paused game still answers. */
const WHILE_PAUSED: readonly Command<'board'>[] = ['pause', 'status', 'keys'];

/** Carries out the board's keys, and the reading buttons that stand for them. */
@Injectable()
export class GameKeys {
  private readonly store = inject(GameStore);
  private readonly service = inject(GameService);
  private readonly hints = inject(Hints, { optional: true });
  private readonly overlay = inject(OddsOverlay, { optional: true });
  private readonly help = inject(KEY_HELP, { optional: true });
  private readonly announcer = inject(Announcer);
  private readonly translator = inject(Translator);
  private readonly focus = inject(PageFocus);

  /** `cell` is the one that has the focus, or `OFF_GRID` on what covers the board. */
  handle(event: KeyboardEvent, cell: number): void {
    const command = commandFor('board', event);
    if (!command || (cell === OFF_GRID && !WHILE_PAUSED.includes(command))) return;
    event.preventDefault();
    if (cell !== OFF_GRID) this.store.moveCursor(cell);
    if (!event.repeat || /^(next|previous)-/.test(command)) this.run(command, event.timeStamp);
  }

  run(command: Command<'board'>, timeStamp: number): void {
    const [position, cell] = [this.store.position(), this.store.cursor()];
    if (!position) return;
    const isPaused = this.store.phase() === 'paused';
    if (isPaused && !WHILE_PAUSED.includes(command)) {
      return this.announcer.say(({ t }) => [t('say.paused')]);
    }
    switch (command) {
      case 'activate':
        return this.service.act({ kind: command, cell, timeStamp });
      case 'mark':
        return this.service.act({ kind: 'mark-key', cell, timeStamp });
      case 'pause':
        return this.store.togglePause(timeStamp);
      case 'hint':
        return this.hints?.ask();
      case 'hint-back':
        return this.hints?.back();
      case 'why':
        return this.hints?.why(cell);
      case 'odds':
        return this.overlay?.toggle();
      case 'keys':
        return this.help?.keys();
      case 'overlaps':
        return this.read((reader, voice) => reader.speakOverlaps(voice, position, cell));
      case 'around':
        return this.read((reader, voice) => reader.speakAround(voice, position, cell));
      case 'row':
        return this.read((reader, voice) => reader.speakRow(voice, position, cell));
      case 'status':
        return this.read((reader, voice) =>
          reader.speakStatus(voice, position, this.store.seconds(), isPaused),
        );
      default:
        return this.jump(position, cell, command);
    }
  }

  private jump(position: Position, from: number, command: JumpCommand): void {
    const cell = jumpTarget(position, from, command);
    this.read((reader, voice) => reader.speakJump(voice, position, jumpKind(command), cell));
    if (cell === undefined) return;
    this.store.moveCursor(cell);
    this.focus.toBoard(cell);
  }

  /** The words load on first use, and are dropped if the board has changed meanwhile. */
  private read(compose: (reader: Reader, voice: Voice) => string[]): void {
    const position = this.store.position();
    void Promise.all([import('../add-ons/speech/speak-board'), this.translator.load('reading')]).then(
      ([reader]) => {
        if (this.store.position() === position)
          this.announcer.say((voice) => compose(reader, voice));
      },
    );
  }
}
