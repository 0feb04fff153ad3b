import { Injectable, inject } from '@angular/core';
import { Observable, Subject, filter } from 'rxjs';
import { OFF_GRID } from '../core/engine/grid';
import { Command, JUMP_COMMANDS, commandFor } from '../core/input/keys';
import { KEY_HELP } from '../ui/page/page-keys';
import { GameService } from './game-service';
import { GameStore } from './game-store';

type BoardCommand = Command<'board'>;

/** The commands that a paused game still answers. */
const WHILE_PAUSED: readonly BoardCommand[] = ['pause', 'status', 'keys'];

/** Carries out the board's keys that play, and passes the others on to the add-ons. */
@Injectable()
export class GameKeys {
  private readonly store = inject(GameStore);
  private readonly service = inject(GameService);
  private readonly help = inject(KEY_HELP, { optional: true });
  private readonly commands = new Subject<BoardCommand | 'refused'>();

  /** Emits each of these commands. `refused` stands for one that a pause kept back. */
  on<Name extends BoardCommand | 'refused'>(...names: Name[]): Observable<Name> {
    return this.commands.pipe(filter((name): name is Name => names.includes(name as Name)));
  }

  /** `cell` is the one that has the focus, or `OFF_GRID` on what covers the board. */
  handle(event: KeyboardEvent, cell: number): void {
    const command = commandFor('board', event);
    if (!command || (cell === OFF_GRID && !WHILE_PAUSED.includes(command))) return;
    event.preventDefault();
    if (cell !== OFF_GRID) this.store.moveCursor(cell);
    if (!event.repeat || JUMP_COMMANDS.some((jump) => jump === command))
      this.run(command, event.timeStamp);
  }

  run(command: BoardCommand, timeStamp: number): void {
    if (this.store.phase() === 'paused' && !WHILE_PAUSED.includes(command)) {
      return this.commands.next('refused');
    }
    const cell = this.store.cursor();
    switch (command) {
      case 'activate':
        return this.service.act({ kind: command, cell, timeStamp });
      case 'mark':
        return this.service.act({ kind: 'mark-key', cell, timeStamp });
      case 'pause':
        return this.store.togglePause(timeStamp);
      case 'keys':
        return this.help?.keys();
      default:
        return this.commands.next(command);
    }
  }
}
