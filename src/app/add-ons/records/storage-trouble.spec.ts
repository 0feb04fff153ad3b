import { TestBed } from '@angular/core/testing';
import { openDB } from 'idb';
import { eventually } from '../../../testing/app';
import { mark, open } from '../../../testing/boards';
import { refuse, rowsOf, storageProblems } from '../../../testing/stored-rows';
import { TestGame, level } from '../../../testing/test-game';
import { LEVELS } from '../../core/engine/levels';
import { StorageHealth } from '../../platform/storage-health';
import { FinishedGames } from '../../storage/finished-games';
import { SavedGames } from '../../storage/saved-games';
import { GameResult, ResultSaver } from './result-saver';

const BEGINNER = level(LEVELS.beginner);

const isUnstored = () => TestBed.inject(StorageHealth).unstored();
const warnsOnClose = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

/** Lets time pass, and the database finish what it has begun. */
async function pass(ms: number) {
  await jest.advanceTimersByTimeAsync(ms);
  for (let round = 0; round < 4; round++) await rowsOf('saves');
}

function resultsOf(game: TestGame) {
  const results: GameResult[] = [];
  game.injector.get(ResultSaver).results$.subscribe((result) => results.push(result));
  return results;
}

/** Finds storage full on the writes, counted from 1, that `fails` picks. */
function failWrites(how: string) {
  const disk: { writes: number; fails(write: number): boolean } = { writes: 0, fails: () => false };
  for (const method of ['add', 'put', 'delete'] as const) {
    const original = Reflect.get(IDBObjectStore.prototype, method);
    jest.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (
      this: IDBObjectStore,
      ...args
    ) {
      if (disk.fails(++disk.writes)) {
        if (how === 'throws') throw new DOMException('Full.', 'QuotaExceededError');
        // fake-indexeddb's way to abort with a cause, as a browser does when the disk is full.
        const tx = this.transaction as IDBTransaction & { _abort(name: string): void };
        queueMicrotask(() => tx.error ?? tx._abort('QuotaExceededError'));
      }
      return Reflect.apply(original, this, args) as IDBRequest;
    });
  }
  return disk;
}

/** Keeps every store busy from another connection, until the returned function is called. */
async function holdDatabase() {
  const db = await openDB('minesweeper');
  const tx = db.transaction([...db.objectStoreNames], 'readwrite');
  let held = true;
  void (async () => {
    while (held) await tx.objectStore('saves').count();
  })();
  return () => ((held = false), tx.done);
}

async function playToANamedWin() {
  const game = await TestGame.open(BEGINNER, open(4, 4));
  const results = resultsOf(game);
  const mine = game.live.position.layout!.indexOf(1);
  for (const time of [1000, 2000]) {
    await pass(250);
    game.clock.ms = time;
    game.store.play({ kind: 'mark', cell: mine }, time);
  }
  await pass(250);
  game.win();
  await pass(0);
  await pass(250);
  void TestBed.inject(FinishedGames).rename(game.live.log.id, 'Ada');
  await pass(0);
  return { game, results };
}

async function expectWhole({ game, results }: Awaited<ReturnType<typeof playToANamedWin>>) {
  const { log } = game.live;
  expect(await rowsOf('summaries')).toMatchObject([{ id: log.id, result: 'won', name: 'Ada' }]);
  expect(await TestBed.inject(FinishedGames).log(log.id)).toMatchObject(log);
  expect([await rowsOf('saves'), await rowsOf('saveParts')]).toEqual([[], []]);
  await eventually(() => expect(results.at(-1)).toMatchObject({ stored: true, rank: 1 }));
  expect([storageProblems(), warnsOnClose()]).toEqual([[], false]);
}

beforeEach(() =>
  jest.useFakeTimers({
    advanceTimers: true,
    doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask'],
  }),
);
afterEach(() => jest.useRealTimers());

describe.each(['throws', 'aborts'])('a game whose write %s, each write in turn', (how) => {
  /** Plays a game for each write. A slow run has more, as the timer saves too. */
  async function* gamesFailing(fails: (write: number, turn: number) => boolean) {
    const disk = failWrites(how);
    for (let turn = 1; ; turn++) {
      globalThis.indexedDB = new IDBFactory();
      Object.assign(disk, { writes: 0, fails: (write: number) => fails(write, turn) });
      const played = await playToANamedWin();
      if (disk.writes < turn) return expect(turn).toBeGreaterThan(10);
      yield { played, disk };
    }
  }

  it('ends whole when it fails once', async () => {
    for await (const { played } of gamesFailing((write, turn) => write === turn)) {
      await pass(2000);
      await expectWhole(played);
    }
  }, 60_000);

  it('is whole or undone, and says so, when it fails for good; and whole once there is room', async () => {
    for await (const { played, disk } of gamesFailing((write, turn) => write >= turn)) {
      const { log } = played.game.live;
      await pass(2000);
      const { stored } = played.results.at(-1)!;
      expect(await rowsOf('summaries')).toHaveLength(Number(stored));
      expect(await rowsOf('logs')).toHaveLength(Number(stored));
      // What a reload would find.
      const saved = await TestBed.runInInjectionContext(() => new SavedGames()).read(log.id);
      expect(stored && saved).toBeFalsy();
      expect(saved?.moves ?? []).toEqual(log.moves.slice(0, saved?.moves.length ?? 0));
      expect([storageProblems(), isUnstored(), warnsOnClose()]).toEqual([['full'], true, true]);

      disk.fails = () => false;
      await pass(2000);
      await expectWhole(played);
    }
  }, 60_000);
});

describe('while another tab holds the database', () => {
  it('a win shows its result, says that it is unstored, and places later', async () => {
    const game = await TestGame.open(BEGINNER, open(4, 4));
    const [results, release] = [resultsOf(game), await holdDatabase()];
    game.win();
    expect(warnsOnClose()).toBe(true);
    await jest.advanceTimersByTimeAsync(1500);
    expect([results.map(({ stored }) => stored), storageProblems()]).toEqual([
      [false],
      ['unstored'],
    ]);
    await release();
    await eventually(() => expect(results[1]).toMatchObject({ stored: true, rank: 1 }));
    expect([storageProblems(), warnsOnClose()]).toEqual([[], false]);
  });

  it.each([
    ['gives way to the saved game if untouched', [], 'paused'],
    ['stays once played on', [mark(0, 0)], 'live'],
  ])('a new tab has a board, which %s', async (_, moves, phase) => {
    const { layout } = (await TestGame.open(BEGINNER, open(4, 4))).live.log;
    await pass(250);
    const release = await holdDatabase();
    const game = await TestGame.open(BEGINNER, ...moves);
    expect(game.store.status()).toBe('ready');
    await release();
    await pass(0);
    await pass(1000);
    await eventually(() => expect(game.store.phase()).toBe(phase));
    expect(game.live.log.layout === layout).toBe(phase === 'paused');
    expect(await rowsOf('saves')).toContainEqual(expect.objectContaining({ layout }));
  });
});

describe('a warning', () => {
  it('about settings goes when they are stored, and returns though it was dismissed', async () => {
    const { settings } = await TestGame.open(BEGINNER);
    for (const lastName of ['Ada', 'Grace']) {
      refuse(Storage.prototype, 'setItem', 'QuotaExceededError');
      settings.change({ lastName });
      expect(storageProblems()).toEqual(['full']);
      TestBed.inject(StorageHealth).dismiss('full');
      jest.restoreAllMocks();
      await pass(2000);
      expect(localStorage.getItem('minesweeper.settings')).toContain(lastName);
    }
  });

  it('goes when a database that would not open does', async () => {
    refuse(indexedDB, 'open', 'UnknownError');
    await TestGame.open(BEGINNER, open(4, 4));
    await pass(250);
    expect(storageProblems()).toEqual(['failing']);
    jest.restoreAllMocks();
    await pass(2000);
    expect(storageProblems()).toEqual([]);
    expect(await rowsOf('saves')).toHaveLength(1);
  });
});
