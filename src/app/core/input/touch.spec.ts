import * as fc from 'fast-check';
import { check } from '../../../testing/seeded';
import { TOUCH_IDLE, TouchInput, TouchState, reduceTouch, touchPress } from './touch';

const down = (id: number, x: number): TouchInput => ({ type: 'down', id, x, y: 0, cell: 6 });
const move = (id: number, x: number): TouchInput => ({ type: 'move', id, x, y: 0 });
const up = (id: number): TouchInput => ({ type: 'up', id });
const HELD: TouchInput = { type: 'held' };
const CANCEL: TouchInput = { type: 'cancel' };

function statesOf(inputs: TouchInput[]): TouchState[] {
  let state = TOUCH_IDLE;
  return inputs.map((input) => (state = reduceTouch(state, input)));
}

const gesturesOf = (inputs: TouchInput[]) =>
  statesOf(inputs).flatMap(({ gesture }) => gesture ?? []);

describe('reduceTouch', () => {
  it.each([
    ['a tap', [down(1, 0), up(1), HELD], ['tap']],
    ['a wobble', [down(1, 0), move(1, 3), up(1)], ['tap']],
    ['a hold', [down(1, 0), HELD, HELD, up(1)], ['hold']],
    ['a hold that wobbles', [down(1, 0), move(1, 3), HELD, up(1)], ['hold']],
    ['a slide', [down(1, 0), move(1, 30), HELD, up(1)], ['view']],
    ['a slow slide', [down(1, 0), move(1, 6), move(1, 12), up(1)], ['view']],
    ['a slide and back', [down(1, 0), move(1, 30), move(1, 0), up(1)], ['view', 'view']],
    ['two still fingers', [down(1, 0), down(2, 50), HELD, up(2), HELD, up(1)], []],
    ['a cancelled touch', [down(1, 0), CANCEL, HELD, up(1)], []],
    ['a tap beside a thumb off the board', [down(1, 0), move(2, 99), up(2), up(1)], ['tap']],
  ])('reads %s', (_, inputs, kinds) => {
    expect(gesturesOf(inputs).map(({ kind }) => kind)).toEqual(kinds);
  });

  it('pans by the whole slide', () => {
    expect(gesturesOf([down(1, 10), move(1, 16), move(1, 40)])).toEqual([
      { kind: 'view', x: 40, y: 0, dx: 30, dy: 0, scale: 1 },
    ]);
  });

  it('zooms about the middle of a pinch, and makes no move as it ends', () => {
    expect(gesturesOf([down(1, 0), down(2, 100), move(2, 130), up(1), up(2)])).toEqual([
      { kind: 'view', x: 65, y: 0, dx: 15, dy: 0, scale: 1.3 },
    ]);
  });

  it('sinks the cell until the hold, and keeps the face surprised until the lift', () => {
    const presses = statesOf([down(1, 0), HELD, up(1)]).map(touchPress);
    expect(presses).toEqual([{ cell: 6, sinks: 'cell' }, { cell: 6, sinks: 'nothing' }, undefined]);
  });

  it('scales by a finite amount and ends with no press, whatever the fingers do', () => {
    const finger = fc.tuple(fc.constantFrom(down, move, up), fc.nat(1), fc.nat(40));
    const input = fc.oneof(
      finger.map(([make, id, x]) => make(id, x)),
      fc.constant(HELD),
    );
    check(
      fc.property(fc.array(input), (inputs) => {
        const scales = gesturesOf(inputs).flatMap((it) => (it.kind === 'view' ? it.scale : []));
        expect(scales.filter((scale) => !(scale > 0 && scale < Infinity))).toEqual([]);
        expect(touchPress(statesOf([...inputs, up(0), up(1)]).at(-1)!)).toBeUndefined();
      }),
    );
  });
});
