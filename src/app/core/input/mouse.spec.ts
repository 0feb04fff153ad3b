import * as fc from 'fast-check';
import { BOARD_F, mark, open, play } from '../../../testing/boards';
import { check } from '../../../testing/seeded';
import { OFF_GRID } from '../engine/grid';
import { MOUSE_IDLE, MouseButton, MouseInput, MouseState, reduceMouse } from './mouse';
import { mousePress, sunkCells } from './press';

const BUTTONS: Record<string, MouseButton> = { L: 'left', R: 'right', M: 'middle' };

/** `L+` presses the left button and `L-` releases it, on cell 6 unless a number follows. */
function inputOf(word: string): MouseInput {
  const [, key, button, edge, number] = /^(shift-|ctrl-)?(\w)([+>-])(.*)$/.exec(word) ?? [];
  if (!button) return { type: 'cancel' };
  const cell = number === 'off' ? OFF_GRID : Number(number || 6);
  if (edge === '>') return { type: 'move', cell };
  const keys = { shift: key === 'shift-', ctrl: key === 'ctrl-' };
  return { type: edge === '+' ? 'down' : 'up', button: BUTTONS[button], cell, ...keys };
}

function statesOf(script: string): MouseState[] {
  let state = MOUSE_IDLE;
  return script.split(' ').map((word) => (state = reduceMouse(state, inputOf(word))));
}

const last = (script: string) => statesOf(script).at(-1)!;
const kindsOf = (script: string) => statesOf(script).map(({ move }) => move?.kind ?? '-');

describe('reduceMouse', () => {
  // Columns: left down, left up, right down, right up.
  it.each([
    ['idle', 'cancel', ['left', 'idle', 'mark right', 'idle']],
    ['left', 'L+', ['left', 'open idle', 'both', 'left']],
    ['right', 'R+', ['both', 'right', 'right', 'idle']],
    ['both', 'L+ R+', ['both', 'chord right', 'both', 'chord spent']],
    ['spent', 'L+ R+ R-', ['spent', 'idle', 'both', 'spent']],
  ])('follows the Windows game from %s', (phase, script, row) => {
    const next = ['L+', 'L-', 'R+', 'R-'].map((edge) => last(`${script} ${edge}`));
    expect(last(script).phase).toBe(phase);
    expect(next.map(({ move, phase }) => `${move?.kind ?? ''} ${phase}`.trim())).toEqual(row);
  });

  it.each([
    ['L+ R+ L- R-', '- - chord -'],
    ['L+ R+ R- L-', '- - chord -'],
    ['R+ L+ L- R-', 'mark - chord -'],
    ['R+ L+ R- L-', 'mark - chord -'],
    ['R+ L+ L- L+ L- R-', 'mark - chord - chord -'],
    ['L+ R+ R- R+ R- L-', '- - chord - chord -'],
    ['M+ M-', '- chord'],
    ['M-', '-'],
    ['shift-L+ L- L+ L-', '- chord - open'],
    ['ctrl-L+ L-', 'mark -'],
    ['ctrl-R+ L-', 'mark -'],
    ['ctrl-L+ L+ L-', 'mark - open'],
    ['ctrl-R+ L+ L-', 'mark - open'],
    ['L+ cancel L-', '- - -'],
    ['M+ cancel M-', '- - -'],
  ])('reads %s as %s', (script, kinds) => {
    expect(kindsOf(script).join(' ')).toBe(kinds);
  });

  it.each([
    ['L+1 P>5 L-5', { kind: 'open', cell: 5 }],
    ['L+1 L-off', { kind: 'open', cell: OFF_GRID }],
    ['L+off R+off R-6', { kind: 'chord', cell: 6 }],
    ['R+0 L+6 L-6', { kind: 'chord', cell: 6, afterMark: true }],
    ['R+0 L+6 L-6 L+7 L-7', { kind: 'chord', cell: 7 }],
  ])('lands the last move of %s under the pointer', (script, move) => {
    expect(last(script).move).toEqual(move);
  });
});

describe('sunkCells', () => {
  const F1 = play(BOARD_F, open(1, 1), mark(0, 0));

  it.each([
    ['L+1', [1]],
    ['L+1 P>2', [2]],
    ['L+1 P>off', []],
    ['L+0', []],
    ['L+6', []],
    ['R+1', []],
    ['L+ R+', [1, 2, 5, 7, 10, 11, 12]],
    ['L+ R+ P>24', [24, 18, 19, 23]],
    ['M+4', [4, 3, 8, 9]],
    ['shift-L+4', [4, 3, 8, 9]],
    ['L+ R+ R-', []],
    ['L+ R+ L-', []],
  ])('after %s sinks %j, and never a flag or an open cell', (script, cells) => {
    expect(sunkCells(F1, mousePress(last(script)))).toEqual(cells);
  });

  it('sinks nothing on a finished board', () => {
    expect(sunkCells(play(BOARD_F, open(0, 0)), mousePress(last('L+1')))).toEqual([]);
  });

  it('leaves no press once the buttons are up, whatever came before', () => {
    const words = ['L+', 'L-', 'R+', 'R-', 'M+', 'M-', 'shift-L+', 'ctrl-L+', 'ctrl-R+', 'P>3'];
    const releases = fc.shuffledSubarray(['L-', 'R-', 'M-'], { minLength: 3 });
    check(
      fc.property(fc.array(fc.constantFrom(...words)), releases, (script, ending) => {
        expect(mousePress(last([...script, ...ending].join(' ')))).toBeUndefined();
      }),
    );
  });
});
