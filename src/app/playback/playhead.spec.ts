import { TestBed } from '@angular/core/testing';
import { BOARD_F, gameOf, mark, open, picture } from '../../testing/boards';
import { Game } from '../core/engine/game';
import { Playhead } from './playhead';

const CLICKS = gameOf(BOARD_F, open(2, 2), mark(4, 0), open(4, 1));
const [first, flag, last] = CLICKS.moves;
/** Clicks at 0, 1 and 2 seconds, with a hint between the first two. */
const GAME: Game = { ...CLICKS, moves: [first, { kind: 'hint', at: 500 }, flag, last] };

function playheadOf(game = GAME): Playhead {
  return TestBed.runInInjectionContext(() => new Playhead(game));
}

const bottomRow = (playhead: Playhead) => picture(playhead.position())[4];

describe('Playhead', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  it('opens on the final board', () => {
    const playhead = playheadOf();
    expect([playhead.position().status, playhead.at(), playhead.next()]).toEqual([
      'won',
      2000,
      undefined,
    ]);
  });

  it('steps from click to click, past hints, and stops at each end', () => {
    const playhead = playheadOf();
    const stops = [-1, 1, 2, 9].map((clicks) => {
      playhead.stepTo(clicks);
      return [playhead.at(), playhead.index(), bottomRow(playhead)];
    });
    expect(stops).toEqual([
      [0, 0, '.....'],
      [1000, 2, '...10'],
      [2000, 3, 'F..10'],
      [2000, 4, 'F2F10'],
    ]);
  });

  it.each([
    [-5, 0],
    [0, 0],
    [1, 1],
    [999, 1],
    [1000, 2],
    [9000, 3],
  ])('has played, at %i ms, %i clicks', (at, played) => {
    const playhead = playheadOf();
    playhead.seek(at);
    expect(playhead.played()).toBe(played);
  });

  it('stops just before a move of the log', () => {
    const playhead = playheadOf();
    playhead.stopBefore(2);
    expect(playhead.next()).toBe(flag);
  });

  it('plays from the start when at the end, at its speed, and stops by itself', () => {
    const playhead = playheadOf();
    playhead.changeSpeed(1);
    playhead.toggle();
    jest.advanceTimersByTime(16 + 320);
    expect([playhead.at(), playhead.played(), playhead.playing()]).toEqual([640, 1, true]);
    jest.advanceTimersByTime(1000);
    expect([playhead.at(), playhead.played(), playhead.playing()]).toEqual([2000, 3, false]);
  });

  it('plays on from a seek, and holds still once paused', () => {
    const playhead = playheadOf();
    playhead.toggle();
    jest.advanceTimersByTime(16);
    playhead.seek(1500);
    jest.advanceTimersByTime(160);
    playhead.toggle();
    jest.advanceTimersByTime(1000);
    expect([playhead.at(), playhead.playing()]).toEqual([1660, false]);
  });

  it('plays a game that took no time', () => {
    const playhead = playheadOf(gameOf(BOARD_F, open(0, 0)));
    playhead.toggle();
    expect(playhead.position().status).toBe('ready');
    jest.advanceTimersByTime(16);
    expect([playhead.position().status, playhead.playing()]).toEqual(['lost', false]);
  });

  it('plays beside another playhead without moving it', () => {
    const [one, other] = [playheadOf(), playheadOf()];
    other.seek(1000);
    one.toggle();
    jest.advanceTimersByTime(16 + 320);
    expect([one.at(), other.at(), other.playing()]).toEqual([320, 1000, false]);
  });

  it('keeps the speed within its range', () => {
    const playhead = playheadOf();
    for (let presses = 0; presses < 9; presses++) playhead.changeSpeed(-1);
    expect(playhead.speed()).toBe(0.25);
  });

  it('asks for no more frames once it is gone', () => {
    const playhead = playheadOf();
    playhead.toggle();
    TestBed.resetTestingModule();
    jest.advanceTimersByTime(1000);
    expect(playhead.at()).toBe(0);
  });
});
