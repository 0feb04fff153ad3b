import { NEVER, map } from 'rxjs';
import { RunHelpers, TestScheduler } from 'rxjs/testing';
import { MouseButton, MouseInput } from '../../core/input/mouse';
import { TouchInput } from '../../core/input/touch';
import { mergeButtons } from '../game-service';
import { touchStates } from './touch-states';
import { Stamped } from './pointer-streams';

const marbles = (test: (helpers: RunHelpers) => void) =>
  new TestScheduler((actual, expected) => expect(actual).toEqual(expected)).run(test);

describe('mergeButtons', () => {
  const edgesOf = (button: MouseButton): Record<string, Stamped<MouseInput>> => ({
    d: { type: 'down', button, cell: 6, timeStamp: 0 },
    u: { type: 'up', button, cell: 6, timeStamp: 0 },
    x: { type: 'cancel', timeStamp: 0 },
  });
  const LETTERS = { i: 'idle', l: 'left', b: 'both' };
  const MOVES = { O: 'open', M: 'mark', C: 'chord' };

  // Each case is the left button, the right, the blurs, and the phase or move that results.
  // prettier-ignore
  it.each([
    ['two clicks',
      'd-u----',
      '----d-u',
      '-------',
      'l-O-M-i'],
    ['a chord, left up first',
      'd---u--',
      '--d---u',
      '-------',
      'l-b-C-i'],
    ['a chord, right up first',
      'd-----u',
      '--d-u--',
      '-------',
      'l-b-C-i'],
    ['a flag and two chords on one right press',
      '-d-u-d-u-',
      'd-------u',
      '---------',
      'Mb-C-b-Ci'],
    ['a press that a blur ends',
      'd---u',
      '-----',
      '--x--',
      'l-i-i'],
  ])('merges the buttons of %s', (_, left, right, blurs, expected) =>
    marbles(({ hot, expectObservable }) => {
      const state$ = mergeButtons({
        left$: hot(left, edgesOf('left')),
        right$: hot(right, edgesOf('right')),
        middle$: NEVER,
        travel$: hot(blurs, edgesOf('left')),
      });
      expectObservable(state$.pipe(map(({ move, phase }) => move?.kind ?? phase)))
        .toBe(expected, { ...LETTERS, ...MOVES });
    }),
  );
});

describe('touchStates', () => {
  const finger = { id: 1, x: 0, y: 0, cell: 6, timeStamp: 1000 };
  const INPUTS: Record<string, Stamped<TouchInput>> = {
    d: { type: 'down', ...finger },
    s: { type: 'move', ...finger, x: 50 },
    u: { type: 'up', ...finger },
  };
  const OUTPUTS = { p: 'pressing', i: 'idle', m: 'moving', T: 'tap', H: 'hold', V: 'view' };

  it.each([
    ['a tap at once, as the finger lifts', 'd 99ms u', 'p 99ms T 279ms i'],
    ['one hold, while the finger is still down', 'd 599ms u', 'p 379ms H 219ms i'],
    ['no hold from a slide', 'd 99ms s 499ms u', 'p 99ms V 279ms m 219ms i'],
    ['a hold timed from its own touch', 'd 99ms u 199ms d', 'p 99ms T 199ms p 379ms H'],
  ])('gives %s', (_, touches, expected) =>
    marbles(({ hot, expectObservable }) => {
      const state$ = touchStates(hot(touches, INPUTS), () => 380);
      const said$ = state$.pipe(map(({ gesture, phase }) => gesture?.kind ?? phase));
      expectObservable(said$).toBe(expected, OUTPUTS);
    }),
  );

  it('stamps a hold by its touch, however late the timer runs', () =>
    marbles(({ hot, expectObservable }) => {
      const stamp$ = touchStates(hot('d', INPUTS), () => 200).pipe(
        map(({ timeStamp }) => timeStamp),
      );
      expectObservable(stamp$).toBe('a 199ms b', { a: 1000, b: 1200 });
    }));
});
