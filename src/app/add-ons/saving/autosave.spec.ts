import { TestBed } from '@angular/core/testing';
import { eventually } from '../../../testing/app';
import { BOARD_F, gameOf, mark, open } from '../../../testing/boards';
import { refuse, rowsOf } from '../../../testing/stored-rows';
import { TestGame, drawn } from '../../../testing/test-game';
import { LEVELS } from '../../core/engine/levels';
import { GameSource } from '../../core/variants/source-table';
import { SavedGames } from '../../storage/saved-games';

const EXPERT: GameSource = { kind: 'level', spec: LEVELS.expert };
const BEGINNER: GameSource = { kind: 'level', spec: LEVELS.beginner };

/** An Expert game with a flag and an open cell, 7.5 seconds in. */
async function midGame() {
  const game = await TestGame.open(EXPERT, mark(0, 0), open(8, 8));
  game.clock.ms = 7500;
  return game;
}

function expectWaiting(game: TestGame, picture: string[]) {
  expect([game.store.phase(), game.live.bankedMs]).toEqual(['paused', 7500]);
  expect(game.picture).toEqual(picture);
}

describe('an unfinished game', () => {
  it('comes back paused after a crash, with its cells, marks and time', async () => {
    const game = await midGame();
    game.play(mark(0, 0));
    await eventually(async () =>
      expect(await rowsOf('saves')).toMatchObject([{ elapsedMs: 7500 }]),
    );
    const { picture } = game;
    expectWaiting(await TestGame.open(EXPERT), picture);
  });

  it('comes back whole when the page goes before the database has taken its save', async () => {
    const game = await TestGame.open(EXPERT);
    const refusal = refuse(IDBDatabase.prototype, 'transaction', 'UnknownError');
    game.play(mark(0, 0), open(8, 8));
    game.clock.ms = 7500;
    const { picture } = game;
    game.pointers.send('pagehide', 'page');
    await eventually(() => expect(refusal).toHaveBeenCalled());
    TestBed.resetTestingModule();
    refusal.mockRestore();
    expectWaiting(await TestGame.open(EXPERT), picture);
    await eventually(() => expect(Object.keys(localStorage).join()).not.toContain('rescued'));
  });

  it('is saved while moves follow each other without a break', async () => {
    const game = await TestGame.open(EXPERT);
    const save = jest.spyOn(TestBed.inject(SavedGames), 'save');
    jest.useFakeTimers();
    for (let move = 0; move < 4; move++) {
      game.play(open(8, 8));
      jest.advanceTimersByTime(50);
    }
    jest.useRealTimers();
    expect(save).toHaveBeenCalled();
  });

  it.each<[string, GameSource]>([
    ['another level', BEGINNER],
    ['another mode', { ...EXPERT, mode: 'opening' as const }],
    ['a seed', { ...EXPERT, kind: 'seed', seed: 'a' }],
  ])('waits while %s is played', async (_, other) => {
    const game = await midGame();
    const { picture } = game;
    await game.show(other);
    expect(game.store.status()).toBe('ready');
    game.play(open(4, 4));
    game.clock.ms = 60_000;
    await game.show(EXPERT);
    expectWaiting(game, picture);
  });

  it('comes back with flags placed before the first cell, and with its view', async () => {
    const view = { cursor: 40, flagMode: true, scrollZoom: { x: 120, y: 8, zoom: 1.5 } };
    const game = await TestGame.open(EXPERT, mark(0, 0));
    game.store.moveCursor(view.cursor);
    game.store.setFlagMode(view.flagMode);
    game.store.noteScrollZoom(view.scrollZoom);
    game.store.close();
    await eventually(async () =>
      expect(await rowsOf('saves')).toMatchObject([{ view: { zoom: 1.5 } }]),
    );
    const { store, picture } = await TestGame.open(EXPERT);
    expect([store.phase(), picture[0][0], store.view()]).toEqual(['live', 'F', view]);
  });

  it('waits through Exit even when storage is blocked', async () => {
    refuse(indexedDB, 'open', 'SecurityError');
    const game = await midGame();
    const { picture } = game;
    game.store.close();
    await game.show(EXPERT);
    expectWaiting(game, picture);
  });

  it.each([
    ['given up', (game: TestGame) => game.store.restart()],
    ['won', (game: TestGame) => game.win()],
  ])('is not resumed once %s', async (_, end) => {
    const game = await midGame();
    end(game);
    await eventually(async () => expect(await rowsOf('saves')).toEqual([]));
    await game.show(EXPERT);
    expect([game.store.phase(), game.store.status()]).toEqual(['live', 'ready']);
  });
});

describe('opening a source', () => {
  it('shows the last link asked for, though an earlier one takes longer', async () => {
    const game = await TestGame.open(BEGINNER);
    const daily: GameSource = { kind: 'daily', spec: LEVELS.intermediate, date: '2026-12-25' };
    game.store.open(daily);
    await game.show(EXPERT);
    expect(game.live.log.rules).toMatchObject(LEVELS.expert);
  });

  it('keeps the mines for a retry, and not for a new game', async () => {
    const game = await midGame();
    const { id, layout } = game.live.log;
    game.store.retry();
    expect(game.live).toMatchObject({ log: { layout, moves: [] }, origin: { start: 248 } });
    expect(game.live.log.id).not.toBe(id);
    game.store.restart();
    expect([game.live.log.layout, game.live.origin.known]).toEqual([null, undefined]);
  });

  it('restarts the board of a link that fixes it, and never calls that board no-guess', async () => {
    const game = await TestGame.open({ ...drawn(BOARD_F), mode: 'no-guess' }, open(0, 0));
    game.store.restart();
    expect(game.live.log).toMatchObject({
      layout: '80000a0',
      moves: [],
      rules: { mode: 'classic' },
    });
  });

  it('follows a link’s marks without changing the setting', async () => {
    const game = await TestGame.open({ ...BEGINNER, marks: false }, mark(0, 0), mark(0, 0));
    expect([game.picture[0], game.settings.questionMarks()]).toEqual(['.........', true]);
  });

  it('goes on from an earlier game’s moves and time for practice', async () => {
    const game = await TestGame.open(BEGINNER);
    const log = gameOf(BOARD_F, open(1, 1), mark(0, 0));
    await game.show({ ...drawn(BOARD_F), kind: 'practice', log });
    expect(game.picture.slice(0, 2)).toEqual(['F....', '.1...']);
    expect(game.live).toMatchObject({ bankedMs: 1000, origin: { known: 'practice' } });
  });
});
