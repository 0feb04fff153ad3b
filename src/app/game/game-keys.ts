import { Injectable, inject } from '@angular/core';
import { OFF_GRID } from '../core/engine/grid';
import { Position } from '../core/engine/position';
import { Announcer } from './speech/announcer';
import { GameService } from './game-service';
import { GameStore } from './game-store';
import { Hints } from './assist/hints';
import { OddsOverlay } from './assist/odds-overlay';
import { Rounds } from './game-source';
import { speakAround, speakArrival, speakRow, speakStatus } from './speech/speak-board';
import { Turns } from './transitions';
import { Help } from '../features/help/help';
import { jumpTarget } from '../core/input/jump';
import { Command, JumpCommand, commandFor, isComposing } from '../core/input/keys';

/** The commands that a paused game still answers. */
const WHILE_PAUSED: readonly Command[] = ['pause', 'keys'];

/** Carries out the keys, and the reading buttons that stand for them. */
@Injectable()
export class Commands {
  private readonly store = inject(GameStore);
  private readonly game = inject(GameService);
  private readonly turns = inject(Turns);
  private readonly rounds = inject(Rounds);
  private readonly hints = inject(Hints);
  private readonly overlay = inject(OddsOverlay);
  private readonly announcer = inject(Announcer);
  private readonly help = inject(Help);

  /** Takes any key on the page. `cell` is the one that has the focus, or `OFF_GRID`. */
  handleKey(event: KeyboardEvent, cell: number): void {
    const target = event.target instanceof Element ? event.target : undefined;
    if (event.key === 'F2' && !isComposing(event)) {
      // From a dialog that the player opened mid-game, it would throw that game away unseen.
      if (target?.closest('.cdk-overlay-pane:not(.result-pane) mat-dialog-container')) return;
      event.preventDefault();
      if (!event.repeat) this.rounds.restart();
      return;
    }
    const command = commandFor(event);
    const onCover = command && WHILE_PAUSED.includes(command) && target?.closest('app-board-cover');
    if (!command || (cell === OFF_GRID && !onCover)) return;
    event.preventDefault();
    if (cell !== OFF_GRID) this.store.update({ cursor: cell });
    if (!event.repeat || isJump(command)) this.run(command, event.timeStamp);
  }

  run(command: Command, timeStamp: number): void {
    const [position, cell] = [this.store.position(), this.store.cursor()];
    if (!position) return;
    if (this.store.phase() === 'paused' && !WHILE_PAUSED.includes(command)) {
      return this.announcer.say(({ t }) => [t('say.paused')]);
    }
    switch (command) {
      case 'activate':
      case 'mark':
        return this.game.act({ kind: command, cell, timeStamp });
      case 'pause':
        return this.turns.togglePause(timeStamp);
      case 'hint':
        return this.hints.ask();
      case 'odds':
        return this.overlay.toggle();
      case 'keys':
        return this.help.keys();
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
    this.store.update({ cursor: cell });
    this.store.requestFocus(cell);
    this.announcer.say((voice) => speakArrival(voice, position, cell));
  }
}

const isJump = (command: Command): boolean => /^(next|previous)-/.test(command);
