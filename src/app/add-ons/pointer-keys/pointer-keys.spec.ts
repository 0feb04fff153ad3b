import { createComponent, inputBinding } from '@angular/core';
import { BOARD_F, open } from '../../../testing/boards';
import { TestGame, drawn } from '../../../testing/test-game';
import { OFF_GRID } from '../../core/engine/grid';
import { FIRST_POINTER_KEYS, pointerKeyName, withPointerKey } from '../../core/input/pointer-keys';
import { PointerKeys } from './pointer-keys';

const [MINE, NUMBER, CURSOR] = [0, 6, 12];

let game: TestGame;
let underMouse: number;
let destroy: () => void;

beforeEach(async () => {
  game = await TestGame.open(drawn(BOARD_F));
  game.settings.change({ pointerKeys: { open: 'Q', mark: 'Space', chord: 'Space' } });
  game.store.moveCursor(CURSOR);
  const keys = createComponent(PointerKeys, {
    environmentInjector: game.injector,
    bindings: [inputBinding('board', () => ({ cellOf: () => underMouse }))],
  });
  keys.changeDetectorRef.detectChanges();
  destroy = () => keys.destroy();
  document.elementFromPoint = () => document.body;
  document.body.dispatchEvent(new MouseEvent('pointermove', { bubbles: true }));
});

afterEach(() => destroy());

/** Returns whether the page's other listeners heard it. */
function press(key: string, cell: number, init: KeyboardEventInit = {}, html = '<p></p>', at = 0) {
  underMouse = cell;
  const holder = document.body.appendChild(document.createElement('div'));
  holder.innerHTML = html;
  const heard = jest.fn();
  holder.addEventListener('keydown', heard);
  const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, ...init });
  Object.defineProperty(event, 'timeStamp', { value: game.clock.now() + at });
  holder.firstChild!.dispatchEvent(event);
  holder.remove();
  return heard.mock.calls.length > 0;
}

describe('keys at the pointer', () => {
  it('open, flag and chord at their events’ times, and leave the cursor alone', () => {
    expect(press('q', NUMBER)).toBe(false);
    press(' ', MINE, {}, '<button></button>', 300);
    press(' ', NUMBER, {}, undefined, 700);
    expect(game.live.log.moves).toEqual([
      { kind: 'open', cell: NUMBER, at: 0 },
      { kind: 'mark', cell: MINE, at: 300 },
      { kind: 'chord', cell: NUMBER, at: 700 },
    ]);
    expect(game.store.cursor()).toBe(CURSOR);
  });

  it.each<[string, () => boolean, boolean]>([
    ['a repeat', () => press('q', MINE, { repeat: true }), false],
    ['a mouse off the board', () => press('q', OFF_GRID), false],
    ['Space on a button, off the board', () => press(' ', OFF_GRID, {}, '<button></button>'), true],
    ['Ctrl', () => press('q', MINE, { ctrlKey: true }), true],
    ['composing', () => press('q', MINE, { isComposing: true }), true],
    ['a field', () => press('q', MINE, {}, '<input>'), true],
    ['a dialog', () => press('q', MINE, {}, '<p role="dialog"></p>'), true],
    ['another key', () => press('f', MINE), true],
  ])('make no move for %s', (_, act, isPassedOn) => {
    game.play(open(1, 1));
    expect([act(), game.live.log.moves.length]).toEqual([isPassedOn, 1]);
  });

  it('forget a mouse that has left the window', () => {
    document.body.dispatchEvent(new MouseEvent('pointerout', { bubbles: true }));
    press('q', NUMBER);
    expect(game.live.log.moves).toEqual([]);
  });

  it.each([
    [{ key: 'd', code: 'KeyD' }, 'D'],
    [{ key: 'в', code: 'KeyD' }, 'D'],
    [{ key: ' ', code: 'Space' }, 'Space'],
    [{ key: 'Tab', code: 'Tab' }, undefined],
    [{ key: 'Shift', code: 'ShiftLeft' }, undefined],
  ])('name %j as %s', (key, name) => {
    expect(pointerKeyName(key)).toBe(name);
  });

  it('swap open and flag, which can’t share a key', () => {
    const keys = withPointerKey(FIRST_POINTER_KEYS, 'open', 'X');
    expect(keys).toEqual({ open: 'X', mark: 'Z', chord: 'C' });
  });
});
