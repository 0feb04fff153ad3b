import { Injectable, inject } from '@angular/core';
import { OFF_GRID } from '../core/engine/grid';
import { Position } from '../core/engine/position';
import { jumpTarget } from '../core/input/jump';
import { Command, JumpCommand, commandFor } from '../core/input/keys';
import { PageFocus } from '../ui/page-focus';
import { KEY_HELP } from '../ui/page-keys';
import { Hints } from './assist/hints';
import { OddsOverlay } from './assist/odds-overlay';
import { GameService } from './game-service';
import { GameStore } from './game-store';
import { Announcer } from './speech/announcer';
import { speakAround, speakArrival, speakRow, speakStatus } from './speech/speak-board';

/** The commands that a paused game still answers. */
const WHILE_PAUSED: readonly Command<'board'>[] = ['pause', 'keys'];

/** Carries out the board's keys, and the reading buttons that stand for them. */
@Injectable()
export class GameKeys {
  private readonly store = inject(GameStore);
  private readonly service = inject(GameService);
  private readonly hints = inject(Hints, { optional: true });
  private readonly overlay = inject(OddsOverlay, { optional: true });
  private readonly help = inject(KEY_HELP, { optional: true });
  private readonly announcer = inject(Announcer);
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
    if (this.store.phase() === 'paused' && !WHILE_PAUSED.includes(command)) {
      return this.announcer.say(({ t }) => [t('say.paused')]);
    }
    switch (command) {
      case 'activate':
      case 'mark':
        return this.service.act({ kind: command, cell, timeStamp });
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
      case 'around':
        return this.announcer.say((voice) => speakAround(voice, position, cell));
      case 'row':
        return this.announcer.say((voice) => speakRow(voice, position, cell));
      case 'status':
        return this.announcer.say((voice) => speakStatus(voice, position, this.store.seconds()));
      default:
        return this.jump(position, cell, command);
    }
  }

  private jump(position: Position, from: number, command: JumpCommand): void {
    const cell = jumpTarget(position, from, command);
    if (cell === undefined) {
      const none = command.endsWith('number') ? 'say.noNumber' : 'say.noCovered';
      return this.announcer.say(({ t }) => [t(none)]);
    }
    this.store.moveCursor(cell);
    this.focus.toBoard(cell);
    this.announcer.say((voice) => speakArrival(voice, position, cell));
  }
}
