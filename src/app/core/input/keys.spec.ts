import { LEVELS } from '../engine/levels';
import { KeyPress, commandFor, cursorAfter } from './keys';

describe('commandFor', () => {
  it.each<[KeyPress, string]>([
    [{ key: ' ' }, 'activate'],
    [{ key: 'Enter' }, 'activate'],
    [{ key: 'f' }, 'mark'],
    [{ key: 'F', shiftKey: true }, 'mark'],
    [{ key: 'p' }, 'pause'],
    [{ key: 'n' }, 'next-number'],
    [{ key: 'N' }, 'next-number'],
    [{ key: 'N', shiftKey: true }, 'previous-number'],
    [{ key: 'a' }, 'around'],
    [{ key: 'r' }, 'row'],
    [{ key: 's' }, 'status'],
    [{ key: 'h' }, 'hint'],
    [{ key: '?', shiftKey: true }, 'keys'],
    [{ key: '？', shiftKey: true }, 'keys'],
    // Russian has no F, so the key's place counts. Dvorak has one, so its letter does.
    [{ key: 'а', code: 'KeyF' }, 'mark'],
    [{ key: 'f', code: 'KeyY' }, 'mark'],
    // Arabic types Latin signs with Shift, and has its own question mark.
    [{ key: '}', code: 'KeyC', shiftKey: true }, 'previous-covered'],
    [{ key: '؟', code: 'Slash', shiftKey: true }, 'keys'],
  ])('reads %j as %s', (press, command) => {
    expect(commandFor('board', press)).toBe(command);
  });

  it.each<KeyPress>([
    { key: 'f', isComposing: true },
    { key: 'Enter', keyCode: 229 },
    { key: 'f', ctrlKey: true },
    { key: 'r', metaKey: true },
    { key: 'h', altKey: true },
    { key: 'u', code: 'KeyF' },
    { key: 'Tab' },
  ])('leaves %j to the browser', (press) => {
    expect(commandFor('board', press)).toBeUndefined();
  });

  it.each<[KeyPress, string | undefined]>([
    [{ key: 'n' }, 'next-notable'],
    [{ key: 'N', shiftKey: true }, 'previous-notable'],
    [{ key: 'з', code: 'KeyP' }, 'toggle'],
    [{ key: 'б', code: 'Comma' }, 'back'],
    [{ key: 'ю', code: 'Period' }, 'forward'],
    [{ key: '+', shiftKey: true }, 'faster'],
    [{ key: 'n', isComposing: true }, undefined],
    [{ key: ' ', keyCode: 229 }, undefined],
    [{ key: '+', ctrlKey: true }, undefined],
    [{ key: 'ArrowLeft', altKey: true }, undefined],
    [{ key: 'Enter' }, undefined],
  ])('reads %j in a replay as %s', (press, command) => {
    expect(commandFor('replay', press)).toBe(command);
  });

  it.each<[KeyPress, string | undefined]>([
    [{ key: 'z', ctrlKey: true }, 'undo'],
    [{ key: 'я', code: 'KeyZ', metaKey: true }, 'undo'],
    [{ key: 'Z', ctrlKey: true, shiftKey: true }, undefined],
  ])('reads %j in the history as %s', (press, command) => {
    expect(commandFor('history', press)).toBe(command);
  });

  it('ignores the keydown without a key that Chrome sends as it autofills a field', () => {
    expect(commandFor('board', {})).toBeUndefined();
  });
});

describe('cursorAfter', () => {
  function after([row, col]: number[], press: KeyPress) {
    const cell = cursorAfter(LEVELS.expert, row * 30 + col, press);
    return cell === undefined ? cell : [Math.floor(cell / 30), cell % 30];
  }

  it.each([
    ['ArrowUp', [7, 9], [6, 9]],
    ['ArrowDown', [7, 9], [8, 9]],
    ['ArrowLeft', [7, 9], [7, 8]],
    ['ArrowRight', [7, 9], [7, 10]],
    ['Home', [7, 9], [7, 0]],
    ['End', [7, 9], [7, 29]],
    ['PageUp', [7, 9], [2, 9]],
    ['PageDown', [7, 9], [12, 9]],
    ['ArrowLeft', [7, 0], [7, 0]],
    ['ArrowRight', [7, 29], [7, 29]],
    ['PageUp', [2, 9], [0, 9]],
    ['PageDown', [12, 9], [15, 9]],
  ])('takes %s from %j to %j', (key, from, to) => {
    expect(after(from, { key })).toEqual(to);
  });

  it.each<[KeyPress, number[] | undefined]>([
    [{ key: 'Home', ctrlKey: true }, [0, 0]],
    [{ key: 'End', ctrlKey: true }, [15, 29]],
    [{ key: '7', code: 'Numpad7' }, [6, 8]],
    [{ key: 'PageUp', code: 'Numpad9' }, [6, 10]],
    [{ key: '1', code: 'Numpad1' }, [8, 8]],
    [{ key: '3', code: 'Numpad3' }, [8, 10]],
    [{ key: '2', code: 'Numpad2' }, [8, 9]],
    [{ key: 'Home', code: 'Numpad7', ctrlKey: true }, [0, 0]],
    [{ key: '7', code: 'Digit7' }, undefined],
    [{ key: '1', code: 'Numpad1', altKey: true }, undefined],
    [{ key: 'PageDown', ctrlKey: true }, undefined],
    [{ key: 'ArrowLeft', altKey: true }, undefined],
    [{ key: 'ArrowDown', isComposing: true }, undefined],
  ])('takes %j to %j', (press, to) => {
    expect(after([7, 9], press)).toEqual(to);
  });

  it('does not slide a diagonal along the edge', () => {
    expect(after([0, 9], { key: '9', code: 'Numpad9' })).toEqual([0, 9]);
  });

  it('leaves the number pad to a board that takes digits', () => {
    expect(cursorAfter(LEVELS.expert, 40, { key: '7', code: 'Numpad7' }, false)).toBeUndefined();
  });
});
