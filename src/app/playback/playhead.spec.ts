import { signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { BOARD_F, gameOf, mark, open, picture } from '../../testing/boards';
import { Game } from '../core/engine/game';
import { Playhead } from './playhead';
import { ReplaySource } from '../features/replay/replay';

const CLICKS = gameOf(BOARD_F, open(2, 2), mark(4, 0), open(4, 1));
const [first, flag, last] = CLICKS.moves;
/** Clicks at 0, 1 and 2 seconds, with a hint between the first two. */
const GAME: Game = { ...CLICKS, moves: [first, { kind: 'hint', at: 500 }, flag, last] };

function playbackOf(game = GAME): Playhead {
  const source = { replay: signal({ game, path: [] }) };
  TestBed.configureTestingModule({
    providers: [Playhead, { provide: ReplaySource, useValue: source }],
  });
  return TestBed.inject(Playhead);
}

const bottomRow = (playback: Playhead) => picture(playback.position())[4];

describe('Playhead', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  it('opens on the final board', () => {
    const playback = playbackOf();
    expect([playback.position().status, playback.at(), playback.next()]).toEqual([
      'won',
      2000,
      undefined,
    ]);
  });

  it('steps from click to click, past hints, and stops at each end', () => {
    const playback = playbackOf();
    const stops = [-1, 1, 2, 9].map((clicks) => {
      playback.stepTo(clicks);
      return [playback.at(), playback.index(), bottomRow(playback)];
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
    const playback = playbackOf();
    playback.seek(at);
    expect(playback.played()).toBe(played);
  });

  it('stops just before a move of the log', () => {
    const playback = playbackOf();
    playback.stopBefore(2);
    expect(playback.next()).toBe(flag);
  });

  it('plays from the start when at the end, at its speed, and stops by itself', () => {
    const playback = playbackOf();
    playback.changeSpeed(1);
    playback.toggle();
    jest.advanceTimersByTime(16 + 320);
    expect([playback.at(), playback.played(), playback.playing()]).toEqual([640, 1, true]);
    jest.advanceTimersByTime(1000);
    expect([playback.at(), playback.played(), playback.playing()]).toEqual([2000, 3, false]);
  });

  it('plays on from a seek, and holds still once paused', () => {
    const playback = playbackOf();
    playback.toggle();
    jest.advanceTimersByTime(16);
    playback.seek(1500);
    jest.advanceTimersByTime(160);
    playback.toggle();
    jest.advanceTimersByTime(1000);
    expect([playback.at(), playback.playing()]).toEqual([1660, false]);
  });

  it('plays a game that took no time', () => {
    const playback = playbackOf(gameOf(BOARD_F, open(0, 0)));
    playback.toggle();
    expect(playback.position().status).toBe('ready');
    jest.advanceTimersByTime(16);
    expect([playback.position().status, playback.playing()]).toEqual(['lost', false]);
  });

  it('keeps the speed within its range', () => {
    const playback = playbackOf();
    for (let presses = 0; presses < 9; presses++) playback.changeSpeed(-1);
    expect(playback.speed()).toBe(0.25);
  });

  it('asks for no more frames once it is gone', () => {
    const playback = playbackOf();
    playback.toggle();
    TestBed.resetTestingModule();
    jest.advanceTimersByTime(1000);
    expect(playback.at()).toBe(0);
  });
});
