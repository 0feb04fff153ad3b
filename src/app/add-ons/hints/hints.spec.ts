import { LiveAnnouncer } from '@angular/cdk/a11y';
import { TestBed } from '@angular/core/testing';
import { eventually } from '../../../testing/app';
import { BOARD_F, mark, open } from '../../../testing/boards';
import { TestGame, drawn } from '../../../testing/test-game';
import { BoardTurn } from '../../board/board-turn';
import { hadHelp } from '../../core/engine/game';
import { LEVELS } from '../../core/engine/levels';
import { GameService } from '../../game';
import { Translator } from '../../i18n/translator';
import { Hints } from './hints';
import { OddsOverlay } from './odds-overlay';

let game: TestGame;

const hints = () => game.injector.get(Hints);
const overlay = () => game.injector.get(OddsOverlay);
const hintText = () => TestBed.inject(Translator).say(hints().shown()?.phrases ?? []);

async function askForHint() {
  const before = hints().shown();
  hints().ask();
  await eventually(() => expect(hints().shown()).not.toBe(before));
  return hints().shown();
}

/** Lets the promises that wait on an answer run. */
const settle = () => new Promise((resolve) => setTimeout(resolve));

describe('Hints', () => {
  it('says more with each press, names the cell on the third, and counts as help', async () => {
    game = await TestGame.open(drawn(BOARD_F), open(2, 2));
    const mild = { more: true, cell: undefined };
    expect([await askForHint(), await askForHint()]).toMatchObject([mild, mild]);
    await eventually(() => expect(game.spoken).toBe(hintText()));
    expect(await askForHint()).toMatchObject({ more: false, cell: 21, proofs: [{ cell: 21 }] });
    expect(hadHelp(game.live.log)).toBe(true);
  });

  it('costs nothing before the first cell opens', async () => {
    game = await TestGame.open({ kind: 'level', spec: LEVELS.beginner });
    await askForHint();
    expect(hintText()).toBe('The first cell is always safe. The best start is row 1, column 1.');
    expect(hadHelp(game.live.log)).toBe(false);
  });

  it('stays up through a mark, hides in a pause, and starts again when a cell opens', async () => {
    game = await TestGame.open(drawn(BOARD_F), open(1, 1));
    const hint = await askForHint();
    game.play(mark(0, 0));
    expect(hints().shown()).toBe(hint);
    game.store.pause(0);
    expect(hints().shown()).toBeUndefined();
    game.store.togglePause(0);
    await askForHint();
    game.play(open(2, 2));
    expect(hints().shown()).toBeUndefined();
    expect(await askForHint()).toMatchObject({ more: true });
  });

  it('does not speak an answer that arrives in a pause', async () => {
    game = await TestGame.open(drawn(BOARD_F), open(1, 1));
    await askForHint();
    game.workers.slow = true;
    hints().ask();
    const announce = jest.spyOn(TestBed.inject(LiveAnnouncer), 'announce');
    game.store.pause(0);
    await game.workers.started[0].answer();
    await settle();
    expect(announce.mock.calls).toEqual([['Paused.']]);
  });

  it('drops a late answer for an earlier position', async () => {
    game = await TestGame.open(drawn(BOARD_F), open(1, 1));
    game.workers.slow = true;
    hints().ask();
    game.play(open(2, 2));
    await game.workers.started[0].answer();
    await settle();
    expect([hints().shown(), game.workers.started[0].terminated]).toEqual([undefined, true]);
  });

  it('says so when the solver fails', async () => {
    game = await TestGame.open(drawn(BOARD_F), open(1, 1));
    game.workers.slow = true;
    hints().ask();
    game.workers.started[0].onerror?.({ message: 'offline' });
    expect(hintText()).toMatch(/^The solver could not run/);
    expect(hadHelp(game.live.log)).toBe(false);
    game.workers.slow = false;
    await askForHint();
    expect([hintText(), hadHelp(game.live.log)]).toEqual([
      'No cell is certain to be safe, so you have to guess.',
      true,
    ]);
  });

  it('says that it is working, and skips no step for the presses meanwhile', async () => {
    game = await TestGame.open(drawn(BOARD_F), open(2, 2));
    game.workers.slow = true;
    for (let presses = 0; presses < 3; presses++) hints().ask();
    await eventually(() => expect(hints().isSlow()).toBe(true));
    await game.workers.started[0].answer();
    await eventually(() => expect(hintText()).toBe('There is a safe move.'));
    expect(hints().isSlow()).toBe(false);
  });

  it('names the screen’s row and column on a turned board', async () => {
    game = await TestGame.open(drawn(BOARD_F), open(2, 2));
    Object.assign(TestBed.inject(BoardTurn), { isTurned: () => true });
    for (let presses = 0; presses < 3; presses++) await askForHint();
    expect([hints().shown()?.cell, hintText()]).toEqual([21, 'Row 2, column 5 is safe.']);
  });
});

describe('Why?', () => {
  const press = (cell: number) =>
    game.injector.get(GameService).act({ kind: 'click', cell, timeStamp: 0 });

  it.each([
    [0, { cell: 0, isMine: true }],
    [21, { cell: 21, isMine: false }],
  ])('proves cell %i, and counts as help', async (cell, proof) => {
    game = await TestGame.open(drawn(BOARD_F), open(2, 2));
    hints().why(cell);
    await eventually(() => expect(hints().shown()?.proofs).toMatchObject([proof]));
    expect(hadHelp(game.live.log)).toBe(true);
  });

  it('gives the odds where there is no proof', async () => {
    game = await TestGame.open(drawn(['*..', '...']), open(0, 2));
    hints().why(3);
    await eventually(() => expect(hintText()).toMatch(/^Row 2, column 1 can’t be proven.* 50%\.$/));
  });

  it('asks for a covered cell at no cost, and opens none until it is done', async () => {
    game = await TestGame.open(drawn(BOARD_F), open(2, 2));
    hints().choose();
    press(12);
    expect([hintText(), hadHelp(game.live.log)]).toEqual([expect.stringMatching(/^Choose/), false]);
    press(0);
    await eventually(() => expect(hints().shown()?.proofs).toHaveLength(1));
    press(0);
    expect(game.store.status()).toBe('playing');
    hints().dismiss();
    press(21);
    expect(game.store.status()).toBe('won');
  });
});

describe('OddsOverlay', () => {
  beforeEach(async () => {
    game = await TestGame.open(drawn(BOARD_F));
    game.workers.slow = true;
    overlay().toggle();
  });

  it('counts as help only once it shows odds, and shows the solver no mines', async () => {
    expect([hadHelp(game.live.log), game.workers.started]).toEqual([false, []]);
    game.play(open(1, 1));
    expect(hadHelp(game.live.log)).toBe(false);
    await game.workers.started[0].answer();
    expect(hadHelp(game.live.log)).toBe(true);
    const input = game.workers.started[0].request?.input as object;
    expect(Object.keys(input).sort()).toEqual(['cells', 'cols', 'mines', 'rows']);
  });

  it('is only a guide on a no-guess board', async () => {
    expect(overlay().legend()).toEqual(['coach.odds']);
    game = await TestGame.open({ kind: 'level', spec: LEVELS.beginner, mode: 'no-guess' });
    expect(overlay().legend()).toEqual(['coach.oddsGuide', 'coach.odds']);
  });

  it('drops a late answer for an earlier position, and solves nothing for a mark', async () => {
    game.play(open(1, 1), open(2, 2), mark(0, 0));
    const [earlier, later, ...others] = game.workers.started;
    await later.answer();
    await earlier.answer();
    expect([[...overlay().odds()!.safe], others]).toEqual([[21], []]);
  });

  it.each([
    ['in a pause', () => game.store.pause(0)],
    ['when turned off', () => overlay().toggle()],
    ['at the end', () => game.play(open(0, 0))],
  ])('shows nothing %s', async (_, act) => {
    game.play(open(1, 1));
    await game.workers.started[0].answer();
    expect(overlay().odds()?.probabilities[0]).toBeCloseTo(1 / 8);
    act();
    expect(overlay().odds()).toBeUndefined();
  });
});
