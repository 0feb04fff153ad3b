import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Command, keysOf } from '../../core/input/keys';
import { POINTER_MOVES } from '../../core/input/pointer-keys';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';
import { ReadingDialog } from './reading-dialog';

const grid = (...commands: Command<'grid'>[]): string[] => keysOf('grid', ...commands);
const pad = (...commands: Command<'pad'>[]): string[] =>
  keysOf('pad', ...commands).map((key) => key.replace('Numpad', ''));
const board = (...commands: Command<'board'>[]): string[] => keysOf('board', ...commands);

const KEYS = [
  [grid('left', 'up', 'right', 'down'), 'move'],
  [pad('up-left', 'up-right', 'down-left', 'down-right'), 'pad'],
  [grid('home', 'end'), 'rowEnds'],
  [grid('first', 'last'), 'corners'],
  [grid('page-up', 'page-down'), 'page'],
  [board('activate'), 'open'],
  [board('mark'), 'mark'],
  [keysOf('game', 'restart'), 'newGame'],
  [keysOf('game', 'left-restart'), 'leftRestart'],
  [keysOf('game', 'beginner', 'intermediate', 'expert'), 'levels'],
  [keysOf('game', 'undo'), 'undo'],
  [board('pause'), 'pause'],
  [board('next-task', 'previous-task'), 'task'],
  [board('next-number', 'previous-number'), 'number'],
  [board('next-covered', 'previous-covered'), 'covered'],
  [board('overlaps'), 'overlaps'],
  [board('around'), 'around'],
  [board('row'), 'row'],
  [board('status'), 'status'],
  [board('hint'), 'hint'],
  [board('hint-back'), 'hintBack'],
  [board('why'), 'why'],
  [keysOf('hint', 'dismiss'), 'hintAway'],
  [board('odds'), 'odds'],
  [board('keys'), 'list'],
] as const;

@Component({
  selector: 'app-keys-dialog',
  imports: [ReadingDialog],
  templateUrl: './keys-dialog.html',
  styles: `
    p {
      margin-top: 0;
    }

    th {
      padding: 2px 12px 2px 0;
      text-align: start;
    }

    kbd {
      display: inline-block;
      margin: 1px 0;
      padding: 1px 7px;
      border: 1px solid var(--mat-sys-outline);
      border-radius: 6px;
      color: var(--mat-sys-on-surface);
      font: var(--mat-sys-label-large);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeysDialog {
  protected readonly t = inject(Translator).t;
  protected readonly rows = KEYS;
  protected readonly pointerKeys = inject(SettingsStore).pointerKeys;
  protected readonly pointerMoves = POINTER_MOVES;
}
