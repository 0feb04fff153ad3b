import * as fc from 'fast-check';
import { BOARD_F, mark, open } from '../../testing/boards';
import { TestGame, drawn } from '../../testing/test-game';
import { Pointers, Spot } from '../../testing/pointers';
import { check } from '../../testing/seeded';
import { lastPosition } from '../core/engine/game';
import { isFinished } from '../core/engine/position';
import { MouseButton } from '../core/input/mouse';
import { moodOf } from '../ui/face';

const F1 = ['.....', '.1...', '.....', '.....', '.....'];
const CHORDED = ['F1000', '11000', '00000', '12110', '...10'];
const [MINE, SAFE, NUMBER] = [0, 1, 6];

let game: TestGame;
let pointers: Pointers;

beforeEach(async () => {
  game = await TestGame.open(drawn(BOARD_F), open(1, 1));
  pointers = game.pointers;
  jest.useFakeTimers();
});

afterEach(() => jest.useRealTimers());

const flip = (...buttons: MouseButton[]) => buttons.forEach((it) => pointers.flip(it, NUMBER));

const face = () => moodOf(game.live.position.status, game.store.pressing());

function hold(cell: number) {
  pointers.finger('down', cell);
  jest.advanceTimersByTime(600);
  pointers.finger('up', cell);
}

describe.each([
  ['left, right, left, right', () => flip('left', 'right', 'left', 'right')],
  ['left, right, right, left', () => flip('left', 'right', 'right', 'left')],
  ['right, left, left, right', () => flip('right', 'left', 'left', 'right')],
  ['right, left, right, left', () => flip('right', 'left', 'right', 'left')],
  ['the middle button', () => pointers.click('middle', NUMBER)],
  ['Shift and a click', () => pointers.click('left', NUMBER, { shiftKey: true })],
  ['a tap', () => pointers.tap(NUMBER)],
  ['a screen reader’s bare click', () => pointers.send('click', NUMBER)],
])('a chord by %s', (_, chord) => {
  it('is made once, and leaves nothing pressed', () => {
    game.play(mark(0, 0));
    chord();
    expect(game.picture).toEqual(CHORDED);
    expect(game.live.log.moves.filter(({ kind }) => kind === 'chord')).toHaveLength(1);
    expect(game.store.press()).toBeUndefined();
  });

  it('opens nothing with no flag, or with two', () => {
    chord();
    game.play(mark(0, 0), mark(0, 1));
    chord();
    expect(game.picture).toEqual(F1.with(0, 'FF...'));
  });
});

describe('the mouse', () => {
  it('sinks the neighbours and surprises the face while both buttons are held', () => {
    flip('left', 'right');
    expect([game.store.sunk().length, face()]).toEqual([8, 'surprised']);
    flip('left');
    expect([game.store.sunk().length, face()]).toEqual([0, 'smile']);
  });

  it.each<[Spot, Spot, string[]]>([
    [SAFE, 5, F1.with(1, '11...')],
    ['frame', 5, F1.with(1, '11...')],
    [SAFE, 'page', F1],
    ['page', 5, F1],
  ])('pressed on %s and released on %s', (from, to, board) => {
    pointers.flip('left', from);
    pointers.move(to);
    pointers.flip('left', to);
    expect(game.picture).toEqual(board);
  });

  it.each([
    ['a blur', () => window.dispatchEvent(new Event('blur'))],
    ['a cancelled pointer', () => pointers.send('pointercancel', SAFE)],
    ['an unseen release', () => pointers.send('pointermove', SAFE, { button: -1, buttons: 0 })],
  ])('forgets its press after %s', (_, loseTrack) => {
    pointers.flip('left', SAFE);
    expect(game.store.sunk()).toEqual([SAFE]);
    loseTrack();
    expect(game.store.sunk()).toEqual([]);
    pointers.flip('left', SAFE);
    expect(game.picture).toEqual(F1);
  });

  it('makes no move with the Back button', () => {
    pointers.send('pointerdown', SAFE, { button: 3, buttons: 8 });
    pointers.send('pointerup', SAFE, { button: 3 });
    expect(game.live.log.moves).toHaveLength(1);
  });

  it('chords on a left click only with the setting', () => {
    game.play(mark(0, 0));
    pointers.click('left', NUMBER);
    expect(game.picture).toEqual(F1.with(0, 'F....'));
    game.settings.change({ clickChords: true });
    pointers.click('left', NUMBER);
    expect(game.picture).toEqual(CHORDED);
  });

  it.each([
    [0, 'pointerdown contextmenu pointerup click'],
    [0, 'pointerdown contextmenu pointerup'],
    [0, 'pointerdown contextmenu'],
    [2, 'pointerdown contextmenu pointerup'],
    [2, 'pointerdown contextmenu'],
  ])('flags once on a Mac’s Ctrl + click, sent as button %i: %s', (button, types) => {
    for (const type of types.split(' ')) {
      const buttons = type === 'pointerdown' ? button || 1 : 0;
      pointers.send(type, MINE, { button, buttons, ctrlKey: true, detail: 1 });
    }
    expect(game.store.press()).toBeUndefined();
    pointers.click('left', SAFE);
    expect(game.picture).toEqual(F1.with(0, 'F1...'));
  });

  it.each<[Spot, Spot, boolean]>([
    [NUMBER, NUMBER, true],
    ['frame', 'frame', true],
    [NUMBER, 'page', true],
    ['page', 'page', false],
  ])('right-pressed on %s and released on %s cancels the menu: %s', (from, to, cancelled) => {
    pointers.flip('right', from);
    pointers.flip('right', to);
    expect(pointers.send('contextmenu', to).defaultPrevented).toBe(cancelled);
  });

  it('never marks from a context menu, and never autoscrolls', () => {
    pointers.send('contextmenu', MINE, { button: 2 });
    expect(game.picture).toEqual(F1);
    expect(pointers.send('mousedown', NUMBER, { button: 1 }).defaultPrevented).toBe(true);
  });
});

describe('a finger', () => {
  it('marks once by a hold, and opens nothing as it lifts', () => {
    hold(SAFE);
    expect(game.picture).toEqual(F1.with(0, '.F...'));
  });

  it.each([
    [3, '.1...'],
    [-32, '.....'],
  ])('that moves %i px leaves %s', (slid, row) => {
    pointers.finger('down', SAFE);
    pointers.finger('move', SAFE, slid);
    pointers.finger('up', SAFE, slid);
    expect(game.picture).toEqual(F1.with(0, row));
  });

  it('makes no move beside a second finger', () => {
    pointers.finger('down', SAFE);
    pointers.finger('down', MINE, 0, 2);
    jest.advanceTimersByTime(600);
    pointers.finger('up', MINE, 0, 2);
    pointers.finger('up', SAFE);
    expect(game.picture).toEqual(F1);
  });

  it('swaps tap and hold in flag mode, and still chords', () => {
    game.store.setFlagMode(true);
    pointers.tap(MINE);
    hold(SAFE);
    hold(MINE);
    expect(game.picture).toEqual(F1.with(0, 'F1...'));
    pointers.tap(NUMBER);
    expect(game.picture).toEqual(CHORDED);
  });
});

describe('any sequence of input', () => {
  // Often the one safe cell that opening the centre leaves, so that some games are won.
  const cell = fc.oneof(fc.nat(24), fc.nat(24), fc.constant(21));
  const spot = fc.oneof(cell, cell, cell, fc.constantFrom<Spot>('frame', 'page'));
  const keys = fc.constantFrom({}, {}, { shiftKey: true }, { ctrlKey: true });
  const button = fc.constantFrom<MouseButton>('left', 'left', 'right', 'middle');
  const edge = fc.constantFrom('down', 'move', 'up', 'cancel');
  const step = fc.oneof(
    fc.tuple(button, spot, keys).map((args) => () => pointers.flip(...args)),
    fc.tuple(button, spot, keys).map((args) => () => pointers.click(...args)),
    cell.map((on) => () => pointers.click('left', on)),
    cell.map((on) => () => pointers.tap(on)),
    spot.map((to) => () => pointers.move(to)),
    fc.tuple(edge, cell, fc.nat(20)).map((args) => () => pointers.finger(...args)),
    fc.nat(500).map((ms) => () => jest.advanceTimersByTime(ms)),
    fc.boolean().map((on) => () => game.store.setQuestionMarks(on)),
    fc.boolean().map((flagMode) => () => game.store.setFlagMode(flagMode)),
  );

  it('leaves nothing sunk, never changes a finished game, and replays to the same board', () => {
    const endings = new Set<string>();
    check(
      fc.property(
        fc.array(step, { maxLength: 40, size: 'max' }),
        fc.boolean(),
        (steps, isNearlyWon) => {
          game.store.restart();
          if (isNearlyWon) game.play(open(2, 2));
          for (const take of steps) {
            const before = game.live;
            game.clock.ms += 30;
            take();
            if (isFinished(before.position)) expect(game.live).toBe(before);
          }
          pointers.releaseAll('page');
          pointers.finger('up', 0);
          expect(game.store.press()).toBeUndefined();
          expect(lastPosition(game.live.log)).toEqual(game.live.position);
          endings.add(game.live.position.status);
        },
      ),
    );
    expect([...endings].sort()).toEqual(['lost', 'playing', 'ready', 'won']);
  });
});

it('acts once on a press that an assistive tool simulates, click and all', () => {
  game.store.setFlagMode(true);
  pointers.send('pointerdown', MINE, { buttons: 1 });
  pointers.send('pointerup', MINE);
  pointers.send('click', MINE);
  expect(game.picture[0]).toBe('F....');
});

describe('a pen', () => {
  const press = (button: number, buttons: number) => {
    const pen = { pointerType: 'pen', isPrimary: true, button };
    pointers.send('pointerdown', MINE, { ...pen, buttons });
    jest.advanceTimersByTime(600);
    pointers.send('pointerup', MINE, { ...pen, buttons: 0 });
  };

  it.each([
    ['side button', 2, 2],
    ['eraser', 5, 32],
  ])('marks once with its %s, however long it is held', (_, button, buttons) => {
    press(button, buttons);
    expect(game.picture).toEqual(F1.with(0, 'F....'));
  });
});

describe('after a press on something that lay over the board', () => {
  const at = (clientX: number, pointerType: string) => ({ clientX, pointerType, isPrimary: true });
  const press = (spot: Spot, place: PointerEventInit) => {
    pointers.send('pointerdown', spot, { ...place, button: 0, buttons: 1 });
    pointers.send('pointerup', spot, { ...place, button: 0, buttons: 0 });
    pointers.send('click', spot, { ...place, detail: 1 });
  };

  describe.each(['mouse', 'touch'])('by %s', (type) => {
    beforeEach(() => press('page', at(100, type)));

    it('a second and a third at that spot make no move', () => {
      press(SAFE, at(104, type));
      press(SAFE, at(102, type));
      expect(game.picture).toEqual(F1);
    });

    it('one elsewhere makes its move at once', () => {
      press(SAFE, at(132, type));
      expect(game.picture).toEqual(F1.with(0, '.1...'));
    });

    it('one at that spot makes its move half a second later', () => {
      game.clock.ms += 501;
      press(SAFE, at(100, type));
      expect(game.picture).toEqual(F1.with(0, '.1...'));
    });
  });
});
