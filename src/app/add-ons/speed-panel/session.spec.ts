import { runInInjectionContext } from '@angular/core';
import { BOARD_F, mark, open } from '../../../testing/boards';
import { TestGame, drawn, level } from '../../../testing/test-game';
import { LEVELS } from '../../core/engine/levels';
import { UndoOffer } from '../undo/undo-offer';
import { Session } from './session';

const MINUTE = 60_000;

describe('Session', () => {
  let game: TestGame;
  let session: Session;

  const load = (): Session => runInInjectionContext(game.injector, () => new Session());

  /** Opens a first cell, which clears neither of the boards here, and lets the clock run. */
  function begin(ms = 0): void {
    game.store.restart();
    game.play(open(1, 1));
    game.clock.ms += ms;
  }

  function winIn(...times: number[]): void {
    for (const ms of times) {
      begin(ms);
      game.win();
    }
  }

  beforeEach(async () => {
    game = await TestGame.open(drawn(BOARD_F));
    session = load();
  });

  it('counts games begun, abandoned and won, but none that only had a flag', () => {
    game.play(mark(0, 0));
    begin();
    begin();
    game.play(open(0, 0));
    winIn(3000);
    begin();
    expect(session.totals()).toEqual({ begun: 4, abandoned: 1, won: 1, bestMs: 3000 });
  });

  it('averages the last 5 and 12 wins, once there are that many', () => {
    winIn(100, 2000, 3000, 4000);
    expect(session.totals().last5Ms).toBeUndefined();
    winIn(5000);
    expect(session.totals()).toMatchObject({ last5Ms: 2820, last12Ms: undefined });
    winIn(6000, 7000, 8000, 9000, 10_000, 11_000, 12_000, 13_000);
    expect(session.totals()).toMatchObject({ bestMs: 100, last5Ms: 11_000, last12Ms: 7500 });
  });

  it('keeps the totals of a long session, but not each of its games', () => {
    winIn(100, 2000, 3000, 4000);
    for (let count = 0; count < 120; count++) begin();
    winIn(5000);
    const totals = { begun: 125, abandoned: 120, won: 5, bestMs: 100, last5Ms: 2820 };
    expect([session.totals(), load().totals()]).toEqual([totals, totals]);
    expect(JSON.parse(sessionStorage.getItem('minesweeper.session')!)).toHaveLength(100);
    session.startOver();
    expect(load().totals().begun).toBe(0);
  });

  it('counts a win with a hint, but not its time', () => {
    begin(1000);
    game.store.noteHint();
    game.win();
    expect(session.totals()).toEqual({ begun: 1, abandoned: 0, won: 1 });
  });

  it('counts a game that Undo brought back once, and not as abandoned', () => {
    begin(20_000);
    game.store.restart();
    expect(session.totals().abandoned).toBe(1);
    game.injector.get(UndoOffer).undo();
    game.store.togglePause(game.clock.now());
    game.win();
    expect(session.totals()).toEqual({ begun: 1, abandoned: 0, won: 1, bestMs: 20_000 });
  });

  it('keeps each level apart, and retries apart from their level', async () => {
    winIn(1000);
    await game.show(level(LEVELS.expert));
    winIn(9000);
    game.store.retry();
    game.win();
    game.store.restart();
    expect(session.totals()).toEqual({ begun: 1, abandoned: 0, won: 1, bestMs: 9000 });
  });

  it('outlasts a reload and a long game, but not a long break', () => {
    begin(20 * MINUTE);
    game.play(mark(0, 0));
    game.clock.ms += 20 * MINUTE;
    expect(load().totals().begun).toBe(1);
    game.clock.ms += 11 * MINUTE;
    begin();
    expect(session.totals()).toEqual({ begun: 1, abandoned: 0, won: 0 });
  });

  it('starts afresh from a damaged note', () => {
    winIn(1000);
    sessionStorage.setItem('minesweeper.session', '[{"id":1}]');
    expect(load().totals().begun).toBe(0);
  });
});
