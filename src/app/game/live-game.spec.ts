import { BOARD_F, mark, open } from '../../testing/boards';
import { TestGame, drawn } from '../../testing/test-game';
import { formatSeconds } from '../i18n/format';
import { elapsedMs } from './live-game';
import { summaryOf } from '../core/records/summary-of';

describe('the clock', () => {
  let game: TestGame;

  beforeEach(async () => {
    game = await TestGame.open(drawn(BOARD_F));
    jest.useFakeTimers();
  });

  afterEach(() => jest.useRealTimers());

  function wait(seconds: number) {
    game.clock.ms += seconds * 1000;
    jest.advanceTimersByTime(seconds * 1000);
  }

  it('stays at zero until the release that opens a cell, and freezes at the end', () => {
    wait(5);
    game.play(mark(0, 0));
    game.pointers.flip('left', 12);
    wait(5);
    game.pointers.flip('left', 12);
    expect(game.store.seconds()).toBe(0);
    wait(3);
    expect(game.store.seconds()).toBe(3);
    game.play(open(4, 0));
    wait(60);
    expect(game.store.seconds()).toBe(3);
    expect(game.live.log.moves.map(({ at }) => at)).toEqual([0, 0, 3000]);
  });

  it('stops, and takes no move, from when the tab hides until the player resumes', () => {
    game.play(open(2, 2));
    wait(5);
    jest.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    game.pointers.send('visibilitychange', 'page');
    wait(60);
    game.pointers.click('left', 21);
    expect([game.store.phase(), game.store.status()]).toEqual(['paused', 'playing']);
    game.store.togglePause(game.clock.now());
    wait(2);
    expect(game.store.seconds()).toBe(7);
  });

  it('gives the display, the dialog and the record one time, from the events’ own stamps', () => {
    game.store.play({ kind: 'open', cell: 12 }, 1000.4);
    game.clock.ms = 99_000;
    game.store.play({ kind: 'open', cell: 21 }, 13_940.2);
    const { timeMs } = summaryOf(game.live, 0, '');
    expect([game.store.seconds(), formatSeconds(timeMs), timeMs]).toEqual([12, '12.940', 12_940]);
  });

  it('counts on past 999', () => {
    game.play(open(2, 2));
    wait(1001);
    expect(game.store.seconds()).toBe(1001);
  });

  it('never runs backwards when events arrive out of order', () => {
    for (const timeStamp of [1000, 3000, 2500]) {
      game.store.play({ kind: 'open', cell: 12 }, timeStamp);
    }
    expect(game.live.log.moves.map(({ at }) => at)).toEqual([0, 2000, 2000]);
    expect(elapsedMs(game.live, 3500)).toBe(2500);
  });

  it('has nothing to pause before the game or after it', () => {
    game.store.togglePause(0);
    game.play(open(0, 0));
    game.store.togglePause(0);
    expect([game.store.phase(), game.store.status()]).toEqual(['live', 'lost']);
  });
});
