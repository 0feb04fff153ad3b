import { TestBed } from '@angular/core/testing';
import { getState } from '@ngrx/signals';
import * as fc from 'fast-check';
import { openDB } from 'idb';
import { Blob as NodeBlob } from 'node:buffer';
import { firstValueFrom } from 'rxjs';
import { startApp } from '../../../testing/app';
import {
  FROZEN_V1_BACKUP,
  FROZEN_V2_BACKUP,
  FROZEN_V3_BACKUP,
  UPGRADED_V1_SAVES,
  backupWith,
} from '../../../testing/backup-files';
import { finishedGame } from '../../../testing/finished-games';
import { FROZEN_V1 } from '../../../testing/frozen-v1';
import { putRow, rowsOf, storedGames } from '../../../testing/stored-rows';
import { LEVELS } from '../../core/engine/levels';
import { statisticsOf } from '../../core/engine/statistics/statistics';
import { cleanName } from '../../core/records/player-name';
import { upgradeSave } from '../../core/records/upgrade-save';
import { attempt } from '../../core/result';
import { StorageHealth } from '../../platform/storage-health';
import { SettingsStore } from '../../settings/settings-store';
import { FinishedGames } from '../finished-games';
import { GameHistory } from '../game-history';
import { Progress } from '../progress';
import { SavedGames } from '../saved-games';
import { BadBackup } from './backup-format';
import { memorySink } from './backup-sinks';
import { Backups, Exported } from './backups';

// jsdom's own can't be read.
Object.assign(globalThis, { Blob: NodeBlob });

const STORES = ['summaries', 'logs', 'saves'] as const;
type Rows = Partial<Record<(typeof STORES)[number], readonly object[]>>;

const { summaries, logs, saves, settings } = FROZEN_V1;
/** An import leaves this device's cell size alone. */
const imported = { ...settings, cellSize: 'auto' };
const NOTHING = { summaries: [], logs: [], saves: [] };

/** A browser whose database is as version 1 of the game made it, holding these rows. */
async function newBrowser(rows: Rows = {}, storedSettings?: object): Promise<void> {
  globalThis.indexedDB = new IDBFactory();
  localStorage.clear();
  if (storedSettings) localStorage.setItem('minesweeper.settings', JSON.stringify(storedSettings));
  const db = await openDB('minesweeper', 1, {
    upgrade(made) {
      const store = made.createObjectStore('summaries', { keyPath: 'id' });
      store.createIndex('ranking', ['leaderboard', 'timeMs', 'endedAt']);
      store.createIndex('daily', 'daily');
      made.createObjectStore('logs', { keyPath: 'id' });
      made.createObjectStore('saves', { keyPath: 'id' }).createIndex('slot', 'origin.slot');
    },
  });
  const tx = db.transaction(STORES, 'readwrite');
  for (const store of STORES) rows[store]?.forEach((row) => void tx.objectStore(store).put(row));
  await tx.done;
  db.close();
  await startApp();
}

const backups = () => TestBed.inject(Backups);
const importText = (text: string) => backups().import(new Blob([text]));
const exported = async () => ((await backups().export()) as { value: Required<Exported> }).value;
const currentSettings = () => ({ version: 1, ...getState(TestBed.inject(SettingsStore)) });

describe('format version 1', () => {
  async function expectWhole(expected: object): Promise<void> {
    const records = TestBed.inject(FinishedGames);
    expect(await firstValueFrom(TestBed.inject(GameHistory).all())).toEqual(summaries.toReversed());
    expect(await records.leaderboard('beginner/classic')).toEqual([summaries[0]]);
    expect(await records.dailyGames()).toEqual([summaries[2]]);
    for (const [index, { id, result, timeMs, bbbv, solvedBbbv, clicks }] of summaries.entries()) {
      const log = await records.log(id);
      expect(log).toEqual(logs[index]);
      expect(statisticsOf(log!)).toMatchObject({ result, timeMs, bbbv, solvedBbbv, clicks });
    }
    const [{ id }] = await TestBed.inject(SavedGames).list('classic 9x9 10');
    expect(await TestBed.inject(SavedGames).read(id)).toEqual(UPGRADED_V1_SAVES[0]);
    expect(currentSettings()).toMatchObject(expected);
    expect(TestBed.inject(StorageHealth).problems()).toEqual([]);
  }

  it('has a database that opens whole', async () => {
    await newBrowser(FROZEN_V1, settings);
    await expectWhole(settings);
  });

  it('has a backup that opens whole', async () => {
    await newBrowser();
    expect(await importText(FROZEN_V1_BACKUP)).toEqual({
      value: {
        added: 3,
        known: 0,
        saves: 1,
        progress: 0,
        settings: 12,
      },
    });
    await expectWhole(imported);
  });
});

it('opens the frozen version 3 backup whole, and writes it again with nothing lost', async () => {
  await newBrowser();
  expect(await importText(FROZEN_V3_BACKUP)).toMatchObject({
    value: { added: 2, saves: 1, progress: 1 },
  });
  const { games, saves, progress } = JSON.parse(FROZEN_V3_BACKUP) as Record<string, object[]>;
  expect(JSON.parse(await (await exported()).file.text())).toMatchObject({
    games,
    saves,
    progress,
  });
});

describe('format version 2', () => {
  const frozen = JSON.parse(FROZEN_V2_BACKUP) as Record<'games' | 'saves' | 'progress', object[]>;

  it('has a backup that opens whole, and is written again with nothing lost', async () => {
    await newBrowser();
    expect(await importText(FROZEN_V2_BACKUP)).toMatchObject({
      value: { added: 3, known: 0, saves: 2, progress: 2 },
    });
    const { games, saves, progress } = frozen;
    const written = JSON.parse(await (await exported()).file.text()) as typeof frozen;
    expect([written.games, written.saves, written.progress]).toEqual([
      games,
      saves.map(upgradeSave),
      progress,
    ]);
    expect(written).toMatchObject({ version: 3, count: 5, settings: imported });
    expect(TestBed.inject(StorageHealth).problems()).toEqual([]);
  });

  it('keeps the later of two progress rows, and one that it can’t read', async () => {
    await newBrowser();
    const row = (id: string, updatedAt: number, data: string) => ({
      version: 2,
      id,
      updatedAt,
      data,
    });
    const here = [row('a', 1, 'here'), row('b', 2, 'here'), { id: 'c', version: 4, updatedAt: 0 }];
    for (const one of here) await putRow('progress', one);
    const progress = [...['a', 'b', 'c'].map((id) => row(id, 2, 'file')), row('a', 0, 'stale')];
    expect(await importText(backupWith({ version: 2, progress }))).toMatchObject({
      value: { progress: 1 },
    });
    expect(await rowsOf('progress')).toEqual([progress[0], here[1], here[2]]);
  });
});

describe('a large export', () => {
  const many = Array.from({ length: 2000 }, (_, n) => ({ ...summaries[0], id: `${n}` }));

  beforeEach(() => newBrowser({ summaries: many }));

  it('can be narrowed to some games', async () => {
    const outcome = await backups().export({
      ids: new Set(['7', '1999']),
    });
    const { file } = (outcome as { value: Required<Exported> }).value;
    expect(JSON.parse(await file.text())).toMatchObject({
      games: [{ summary: many[1999] }, { summary: many[7] }],
    });
  });

  it('states the limit of a download', async () => {
    const sink = memorySink(1);
    await sink.write('x'.repeat(1e6));
    expect(attempt(BadBackup, () => sink.write('x'))).toEqual({
      error: { cause: 'too-large', limit: 1 },
    });
  });
});

describe('Backups', () => {
  it('keeps both endings of one game, once each, on both devices', async () => {
    const won = summaries[0];
    const lost = { ...won, result: 'lost', endedAt: won.endedAt - 1 };
    const results = async () =>
      (await firstValueFrom(TestBed.inject(GameHistory).all())).map(({ result }) => result);
    await newBrowser({ summaries: [lost] });
    const text = backupWith({ games: [{ summary: won, log: logs[0] }] });
    expect(await importText(text)).toMatchObject({ value: { added: 1 } });
    expect(await importText(text)).toMatchObject({ value: { added: 0 } });
    expect(await results()).toEqual(['won', 'lost']);
    const { file } = await exported();
    await newBrowser({ summaries: [won] });
    await backups().import(file);
    expect(await results()).toEqual(['won', 'lost']);
  });

  it('holds what full storage has yet to take', async () => {
    await newBrowser();
    for (const method of ['add', 'put'] as const) {
      jest.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
        throw new DOMException('No room.', 'QuotaExceededError');
      });
    }
    const { summary, log } = finishedGame(LEVELS.beginner, 'waiting');
    void TestBed.inject(FinishedGames).finish(summary, log);
    void TestBed.inject(FinishedGames).rename('waiting', 'Ada');
    void TestBed.inject(Progress).put('lesson/a', true);
    for (const file of [(await exported()).file, backups().exportWaiting()]) {
      expect(JSON.parse(await file.text())).toMatchObject({
        games: [{ summary: { id: 'waiting', name: 'Ada' }, log }],
        progress: [{ id: 'lesson/a' }],
      });
    }
  });

  it('gives no rank to an imported board of 3BV 1', async () => {
    await newBrowser();
    await importText(
      backupWith({ games: [{ summary: { ...summaries[0], bbbv: 1, solvedBbbv: 1 } }] }),
    );
    expect((await storedGames()).summaries).toHaveLength(1);
    expect(await TestBed.inject(FinishedGames).leaderboard('beginner/classic')).toEqual([]);
  });

  it('gives back exactly what it exported, however often it is imported', async () => {
    const anyGame = fc
      .record({
        id: fc.uuid(),
        name: fc.string({ unit: 'binary', maxLength: 32 }).map(cleanName),
        endedAt: fc.nat(),
        result: fc.constantFrom('won', 'lost'),
      })
      .map(({ id, ...changes }) => finishedGame({ rows: 9, cols: 9, mines: 20 }, id, changes));
    const anyGames = fc.uniqueArray(anyGame, { selector: ({ log }) => log.id, maxLength: 5 });
    const roundTrips = fc.asyncProperty(anyGames, fc.subarray([...saves]), async (games, saved) => {
      const rows = { summaries: games.map((g) => g.summary), logs: games.map((g) => g.log) };
      await newBrowser({ ...rows, saves: saved }, settings);
      const before = await storedGames();
      const { file } = await exported();
      await newBrowser();
      expect(await backups().import(file)).toMatchObject({
        value: { added: games.length, known: 0 },
      });
      expect(await backups().import(file)).toEqual({
        value: {
          added: 0,
          known: games.length,
          saves: 0,
          progress: 0,
          settings: 0,
        },
      });
      expect(await storedGames()).toEqual(before);
      expect(currentSettings()).toMatchObject(imported);
    });
    await fc.assert(roundTrips, { seed: 20261225, numRuns: 25 });
  });

  describe('with a backup of many parts', () => {
    const { summary, log } = finishedGame(LEVELS.expert, 'long');
    const ids = Array.from({ length: 130 }, (_, index) => `game-${1000 + index}`);
    const games = ids.map((id) => ({ summary: { ...summary, id }, log: { ...log, id } }));
    const text = backupWith({ games });

    beforeEach(() => newBrowser());

    it('imports and exports every part', async () => {
      expect(text.length).toBeGreaterThan(2 ** 20);
      await importText(text);
      const written = JSON.parse(await (await exported()).file.text()) as object;
      expect(written).toMatchObject({ count: 131, games, saves });
    });

    it('keeps nothing when only the end is missing', async () => {
      const before = currentSettings();
      expect(await importText(text.slice(0, -1))).toEqual({ error: { cause: 'cut-short' } });
      expect(await storedGames()).toEqual(NOTHING);
      expect(currentSettings()).toEqual(before);
    });

    it('keeps nothing when it is cancelled halfway', async () => {
      const stopper = new AbortController();
      const outcome = await backups().import(new Blob([text]), {
        signal: stopper.signal,
        onProgress: (share) => share > 0 && stopper.abort(),
      });
      expect(outcome).toEqual({ error: { cause: 'cancelled' } });
      expect(await storedGames()).toEqual(NOTHING);
    });

    it('keeps nothing when storage fills up', async () => {
      jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
        throw new DOMException('No room.', 'QuotaExceededError');
      });
      expect(await importText(text)).toEqual({ error: { cause: 'storage' } });
      expect(await storedGames()).toEqual(NOTHING);
      expect(TestBed.inject(StorageHealth).problems()).toEqual(['full']);
    });
  });

  it('says so when the file can’t be read', async () => {
    await newBrowser();
    jest.spyOn(Blob.prototype, 'arrayBuffer').mockRejectedValue(new Error('Gone.'));
    expect(await importText(FROZEN_V1_BACKUP)).toEqual({ error: { cause: 'unreadable' } });
  });

  it('hands over no backup that the browser had no room for', async () => {
    await newBrowser(FROZEN_V1);
    jest.spyOn(Blob.prototype, 'arrayBuffer').mockRejectedValue(new Error('No room.'));
    expect(await backups().export()).toEqual({ error: { cause: 'storage' } });
  });

  it('adds a game once though the file holds it twice', async () => {
    await newBrowser();
    const game = { summary: summaries[0], log: logs[0] };
    expect(await importText(backupWith({ games: [game, game] }))).toMatchObject({
      value: { added: 1 },
    });
  });

  it('leaves games and changed settings here as they are, and fills in what is missing', async () => {
    const renamed = { ...summaries[0], name: 'Ada' };
    await newBrowser({ summaries: [renamed] }, { version: 1, theme: 'light' });
    expect(await importText(FROZEN_V1_BACKUP)).toMatchObject({ value: { added: 2, known: 1 } });
    expect(await storedGames()).toEqual({
      summaries: [renamed, ...summaries.slice(1)],
      logs,
      saves: UPGRADED_V1_SAVES,
    });
    expect(currentSettings()).toMatchObject({ ...imported, theme: 'light' });
  });

  it.each([
    ['the backup’s', -1, 0],
    ['this browser’s', 1, 1],
  ])('keeps the later of two saves of one game: %s', async (_, ahead, kept) => {
    const { savedAt } = saves[0];
    await newBrowser({ saves: [{ ...saves[0], savedAt: savedAt + ahead }] });
    await importText(FROZEN_V1_BACKUP);
    expect((await storedGames()).saves).toEqual([
      { ...UPGRADED_V1_SAVES[0], savedAt: savedAt + kept },
    ]);
  });

  it('never has one game both finished and unfinished', async () => {
    const finishedHere = { ...summaries[0], id: saves[0].id };
    await newBrowser({ summaries: [finishedHere], saves: [{ ...saves[0], id: summaries[1].id }] });
    await importText(FROZEN_V1_BACKUP);
    expect((await storedGames()).saves).toEqual([]);
  });

  it('skips and keeps rows that are damaged in storage, and still makes a backup that imports', async () => {
    const damaged = {
      summaries: [{ ...summaries[0], timeMs: 'soon' }, summaries[1], summaries[2]],
      logs: [logs[0], { ...logs[1], moves: 7 }, logs[2]],
      saves: [{ ...saves[0], layout: 'x', savedAt: 0 }],
    };
    await newBrowser(damaged);
    const { file, games, skipped } = await exported();
    await importText(FROZEN_V1_BACKUP);
    expect({ games, skipped }).toEqual({ games: 2, skipped: 3 });
    expect(await storedGames()).toEqual(damaged);

    await newBrowser();
    await backups().import(file);
    expect(await storedGames()).toEqual({
      summaries: summaries.slice(1),
      logs: [logs[2]],
      saves: [],
    });
  });
});
