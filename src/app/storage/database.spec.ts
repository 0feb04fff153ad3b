import { TestBed } from '@angular/core/testing';
import { openDB } from 'idb';
import { firstValueFrom } from 'rxjs';
import * as v from 'valibot';
import { startApp } from '../../testing/app';
import { UPGRADED_V1_SAVES } from '../../testing/backup-files';
import { FROZEN_V1 } from '../../testing/frozen-v1';
import { FROZEN_V2, FROZEN_V2_PLAY } from '../../testing/frozen-v2';
import { rowsOf, storageProblems } from '../../testing/stored-rows';
import { FinishedGames } from './finished-games';
import { GameHistory } from './game-history';
import { Progress } from './progress';
import { SavedGames } from './saved-games';
import { FROZEN_V3, FROZEN_V3_PLAY } from '../../testing/frozen-v3';

/** Makes the database as that version of the game left it. */
async function leaveDatabase(version: 1 | 2 | 3, rows: Record<string, unknown>) {
  const db = await openDB('minesweeper', version, {
    upgrade(db) {
      const summaries = db.createObjectStore('summaries', { keyPath: 'id' });
      summaries.createIndex('ranking', ['leaderboard', 'timeMs', 'endedAt']);
      summaries.createIndex('daily', 'daily');
      db.createObjectStore('logs', { keyPath: 'id' });
      db.createObjectStore('saves', { keyPath: 'id' }).createIndex('slot', 'origin.slot');
      if (version === 1) return;
      db.createObjectStore('saveParts', { keyPath: ['id', 'from'] });
      db.createObjectStore('progress', { keyPath: 'id' });
    },
  });
  for (const store of db.objectStoreNames) {
    for (const row of rows[store] as object[]) await db.add(store, row);
  }
  db.close();
  await startApp();
}

const records = () => TestBed.inject(FinishedGames);
const saves = () => TestBed.inject(SavedGames);
const history = () => firstValueFrom(TestBed.inject(GameHistory).all());

describe('the frozen version 1 database', () => {
  const [save] = UPGRADED_V1_SAVES;

  async function expectWhole() {
    const { summaries, logs } = FROZEN_V1;
    expect(await history()).toEqual([...summaries].reverse());
    expect(await Promise.all(logs.map(({ id }) => records().log(id)))).toEqual(logs);
    expect(await records().leaderboard('beginner/classic')).toEqual([summaries[0]]);
    expect(await saves().list(save.origin.slot)).toMatchObject([{ id: save.id }]);
    expect([await saves().read(save.id), storageProblems()]).toEqual([save, []]);
  }

  beforeEach(() => leaveDatabase(1, FROZEN_V1));

  it('opens whole, with no row rewritten', async () => {
    await expectWhole();
    expect(await rowsOf('logs')).toEqual(FROZEN_V1.logs);
  });

  it.each(['saveParts', 'progress'])('opens whole after an upgrade cut off at %s', async (last) => {
    const create = Reflect.get(IDBDatabase.prototype, 'createObjectStore');
    const cut = jest.spyOn(IDBDatabase.prototype, 'createObjectStore');
    cut.mockImplementation(function (this: IDBDatabase, name, options) {
      const store = create.call(this, name, options);
      if (name === last) queueMicrotask(() => store.transaction.abort());
      return store;
    });
    expect([await rowsOf('saves'), storageProblems()]).toEqual([undefined, ['failing']]);
    expect(await indexedDB.databases()).toEqual([{ name: 'minesweeper', version: 1 }]);
    cut.mockRestore();
    await startApp();
    await expectWhole();
  });

  it('lets its unfinished game be played on', async () => {
    for (const at of [5000, 6000]) {
      const game = (await saves().read(save.id))!;
      await saves().save({ ...game, moves: [...game.moves, { kind: 'pause', at }] });
    }
    await startApp();
    const pauses = [5000, 6000].map((at) => ({ kind: 'pause', at }));
    expect(await saves().read(save.id)).toEqual({ ...save, moves: [...save.moves, ...pauses] });
  });
});

it('opens the frozen version 3 database whole', async () => {
  await leaveDatabase(3, FROZEN_V3);
  const [[won], [{ id, rules, origin }]] = [FROZEN_V3.summaries, FROZEN_V3.saves];
  expect(await history()).toEqual(FROZEN_V3.summaries);
  expect(await records().leaderboard(won.leaderboard)).toEqual([won]);
  expect(await records().log(won.id)).toMatchObject(FROZEN_V3_PLAY);
  expect(await saves().read(id)).toMatchObject({ rules, origin, ...FROZEN_V3_PLAY });
  expect(storageProblems()).toEqual([]);
});

it('opens the frozen version 2 database whole', async () => {
  await leaveDatabase(2, FROZEN_V2);
  const { moves, path } = FROZEN_V2_PLAY;
  const [won, abandoned] = FROZEN_V2.summaries;
  const [{ id, rules, layout, origin, elapsedMs, savedAt, view }] = FROZEN_V2.saves;
  const game = { version: 1, rules, layout };
  expect(await history()).toEqual([won, abandoned]);
  expect(await records().leaderboard(won.leaderboard)).toEqual([won]);
  expect(await records().log(won.id)).toEqual({ ...game, id: won.id, moves, path });
  expect(await records().log(abandoned.id)).toMatchObject({ moves: moves.slice(0, 2), path: [] });
  expect(await saves().read(id)).toEqual({
    ...{ ...game, id, origin: { ...origin, source: { kind: 'level' } }, elapsedMs, savedAt, view },
    ...{ moves: moves.slice(0, 6), path: path.slice(0, 9) },
  });
  expect(await TestBed.inject(Progress).get('example/a', v.unknown())).toEqual({ done: true });
  expect(storageProblems()).toEqual([]);
});
