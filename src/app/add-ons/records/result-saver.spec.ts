import { TestBed } from '@angular/core/testing';
import { filter, firstValueFrom } from 'rxjs';
import { eventually } from '../../../testing/app';
import { BOARD_F, gameOf, open } from '../../../testing/boards';
import { finish, refuse, rowsOf, winOf } from '../../../testing/stored-rows';
import { TestGame, drawn } from '../../../testing/test-game';
import { lastPosition } from '../../core/engine/game';
import { LEVELS } from '../../core/engine/levels';
import { GameSource } from '../../core/variants/source-table';
import { FinishedGames } from '../../storage/finished-games';
import { ResultSaver } from './result-saver';

const BEGINNER: GameSource = { kind: 'level', spec: LEVELS.beginner };
const DAILY: GameSource = { kind: 'daily', spec: LEVELS.intermediate, date: '2026-12-25' };

/** Ends a game that has begun, 12.34 seconds in. */
function resultOf(game: TestGame, end = () => game.win()) {
  const result = firstValueFrom(game.injector.get(ResultSaver).results$);
  game.clock.ms += 12_340;
  end();
  return result;
}

const begin = (link: GameSource) => TestGame.open(link, open(2, 2));

describe('ResultSaver', () => {
  it('stores a win with its log under the last name used, and then tells its rank', async () => {
    const game = await begin({ ...BEGINNER, mode: 'opening' });
    await finish(winOf('rival', 9000, { leaderboard: 'beginner/opening' }));
    game.settings.change({ lastName: 'Ada' });
    const { summary, rank } = await resultOf(game);
    expect({ ...summary, rank }).toMatchObject({ rank: 2, name: 'Ada', timeMs: 12_340 });
    const log = await TestBed.inject(FinishedGames).log(summary.id);
    expect(lastPosition(log!).cells).toEqual(game.live.position.cells);
  });

  it('tells by how much a win breaks a record', async () => {
    const game = await begin(BEGINNER);
    await finish(winOf('rival', 13_000));
    const { results$ } = game.injector.get(ResultSaver);
    const told = firstValueFrom(results$.pipe(filter(({ records }) => records !== undefined)));
    await resultOf(game);
    const { rank, records } = await told;
    expect([rank, records?.[0]]).toEqual([1, { measure: 'time', noFlag: false, margin: 660 }]);
  });

  it('stores a game that is given up as abandoned, but none that was not begun', async () => {
    const game = await begin(drawn(BOARD_F));
    const { log } = game.live;
    game.clock.ms += 2500;
    game.store.restart();
    game.store.restart();
    await eventually(async () =>
      expect(await rowsOf('summaries')).toMatchObject([
        { id: log.id, result: 'abandoned', timeMs: 2500, clicks: 1, noFlag: true },
      ]),
    );
    const stored = await TestBed.inject(FinishedGames).log(log.id);
    expect(stored?.moves[0]).toEqual(log.moves[0]);
  });

  it('stores a long game only when Undo is over, dated when it left the screen', async () => {
    const game = await begin(drawn(BOARD_F));
    game.clock.ms += 20_000;
    const endedAt = game.clock.date().getTime();
    game.store.restart();
    game.play(open(2, 2));
    expect(await rowsOf('summaries')).toEqual([]);
    game.clock.ms += 10_000;
    game.store.tick();
    await eventually(async () =>
      expect(await rowsOf('summaries')).toMatchObject([{ result: 'abandoned', endedAt }]),
    );
  });

  it('never lets a game that has just ended be resumed', async () => {
    const game = await begin(drawn(BOARD_F));
    game.play(open(0, 0));
    await game.show(drawn(BOARD_F));
    expect(game.store.status()).toBe('ready');
  });

  it('gives no rank to a loss, however quick', async () => {
    const game = await begin(BEGINNER);
    const cell = game.live.position.layout!.indexOf(1);
    const result = await resultOf(game, () => game.store.play({ kind: 'open', cell }, 1));
    expect(result).toMatchObject({ stored: true, rank: undefined, summary: { result: 'lost' } });
  });

  it.each<[string, GameSource, (game: TestGame) => void]>([
    ['link', drawn(BOARD_F), () => undefined],
    ['seed', { ...BEGINNER, kind: 'seed', seed: 'a' }, () => undefined],
    ['daily', DAILY, () => undefined],
    ['custom', { kind: 'level', spec: { ...LEVELS.beginner, mines: 11 } }, () => undefined],
    ['hint', BEGINNER, (game) => game.store.noteHint()],
    ['retry', BEGINNER, (game) => game.store.retry()],
  ])('says that a win doesn’t rank because of the %s', async (unranked, link, spoil) => {
    const game = await begin(link);
    spoil(game);
    const result = await resultOf(game);
    expect(result).toMatchObject({ stored: true, rank: undefined, summary: { unranked } });
  });

  it('asks for lasting storage only after a win that places', async () => {
    const persist = jest.fn(() => Promise.reject(new Error('Refused.')));
    Object.assign(navigator, { storage: { persist } });
    await resultOf(await begin(drawn(BOARD_F)));
    expect(persist).not.toHaveBeenCalled();
    await resultOf(await begin(BEGINNER));
    expect(persist).toHaveBeenCalledTimes(1);
  });

  it('keeps nothing of a game that goes on from someone else’s file', async () => {
    const game = await TestGame.open(BEGINNER);
    const log = gameOf(BOARD_F, open(2, 2));
    await game.show({ ...drawn(BOARD_F), kind: 'file', log });
    expect(await resultOf(game)).toMatchObject({ stored: false, summary: { unranked: 'file' } });
    expect([await rowsOf('summaries'), await rowsOf('saves')]).toEqual([[], []]);
  });

  it('still tells the result when storage is full', async () => {
    const game = await begin(BEGINNER);
    refuse(IDBObjectStore.prototype, 'add', 'QuotaExceededError');
    const { stored, rank } = await resultOf(game);
    expect([stored, rank]).toEqual([false, undefined]);
  });

  it('does not bring back a finished game that full storage could not record', async () => {
    const game = await begin(BEGINNER);
    await eventually(async () => expect(await rowsOf('saves')).toHaveLength(1));
    refuse(IDBObjectStore.prototype, 'add', 'QuotaExceededError');
    await resultOf(game);
    await game.show(BEGINNER);
    expect(game.store.status()).toBe('ready');
  });
});
