import { TestBed } from '@angular/core/testing';
import { openDB } from 'idb';
import { eventually, startApp } from '../../testing/app';
import {
  finish,
  logOf,
  putRow,
  refuse,
  rowsOf,
  storageProblems,
  winOf,
} from '../../testing/stored-rows';
import { StorageHealth } from '../platform/storage-health';
import { RecordChanges } from './record-changes';
import { LeaderboardClearer } from './records/leaderboard-clearer';
import { FinishedGames } from './finished-games';
import { FORMAT_VERSION, LeaderboardKey } from '../core/records/schema';

const records = () => TestBed.inject(FinishedGames);

async function heroes(key: LeaderboardKey = 'beginner/classic') {
  return (await records().leaderboard(key)).map(({ id }) => id).join(' ');
}

beforeEach(() => startApp());

describe('the leaderboard', () => {
  it('is fastest first, gives a tie to the earlier game, and survives a reload', async () => {
    await finish(winOf('slow', 10_000), winOf('again', 9000), winOf('early', 9000, { endedAt: 1 }));
    await startApp();
    expect(await heroes()).toBe('early again slow');
  });

  it('has ten places, and deletes no game that falls off it', async () => {
    await finish(...[...'lkjihgfedcba'].map((id) => winOf(id, id.charCodeAt(0))));
    expect(await heroes()).toBe('a b c d e f g h i j');
    expect(await rowsOf('summaries')).toHaveLength(12);
  });

  it('keeps levels and modes apart, and lists no loss', async () => {
    await finish(
      winOf('classic', 30_000),
      winOf('opening', 2000, { leaderboard: 'beginner/opening' }),
      winOf('expert', 3000, { leaderboard: 'expert/classic' }),
      winOf('loss', 1000, { result: 'lost', leaderboard: undefined }),
    );
    expect([await heroes(), await heroes('beginner/opening')]).toEqual(['classic', 'opening']);
  });

  it('is cleared alone, and its games stay in the history', async () => {
    await finish(winOf('a', 1000), winOf('b', 1000, { leaderboard: 'expert/classic' }));
    await TestBed.inject(LeaderboardClearer).clear(['beginner/classic']);
    expect([await heroes(), await heroes('expert/classic')]).toEqual(['', 'b']);
    expect(await records().summary('a')).toMatchObject({ timeMs: 1000, unranked: 'cleared' });
  });

  it('tells another tab of a win', async () => {
    const [otherTab, heard] = [new RecordChanges(), jest.fn()];
    otherTab.changes$.subscribe(heard);
    await finish(winOf('a', 1000));
    await eventually(() => expect(heard).toHaveBeenCalled()).finally(() => otherTab.ngOnDestroy());
  });
});

describe('FinishedGames', () => {
  it('turns a saved game into a finished one, all or nothing', async () => {
    await putRow('saves', { id: 'a' });
    await putRow('saves', { id: 'refused' });
    await finish(winOf('a', 1000));
    refuse(IDBObjectStore.prototype, 'delete', 'QuotaExceededError');
    void finish(winOf('refused', 1000));
    await eventually(() => expect(storageProblems()).toEqual(['full']));
    expect(await records().log('a')).toEqual(logOf('a'));
    expect([await heroes(), await rowsOf('saves')]).toEqual(['a', [{ id: 'refused' }]]);
  });

  it('keeps both endings of a game that two tabs played, and ranks only the first', async () => {
    await finish(winOf('a', 2000));
    const second = await records().finish(winOf('a', 1000), logOf('a'));
    expect(second).toMatchObject({ timeMs: 1000, unranked: 'retry' });
    expect(await records().log(second!.id)).toEqual(logOf(second!.id));
    expect([await heroes(), storageProblems()]).toEqual(['a', []]);
    expect(await rowsOf('summaries')).toHaveLength(2);
  });

  it('lets a win take the place of the same game given up', async () => {
    await finish(winOf('a', 500, { result: 'abandoned', leaderboard: undefined }), winOf('a', 900));
    expect(await rowsOf('summaries')).toEqual([winOf('a', 900)]);
  });

  it.each([
    ['damaged', { timeMs: 'fast' }],
    ['damaged', { timeMs: -1 }],
    ['damaged', { name: null }],
    ['newer', { version: FORMAT_VERSION + 1 }],
  ])('skips a %s row with %j, warns, and never changes it', async (problem, changes) => {
    const row = { ...winOf('odd', 1), ...changes };
    await putRow('summaries', row);
    await finish(winOf('sound', 1000));
    expect([await heroes(), storageProblems()]).toEqual(['sound', [problem]]);
    await records().rename('odd', 'Ada');
    await TestBed.inject(LeaderboardClearer).clear(['beginner/classic']);
    expect(await rowsOf('summaries')).toContainEqual(row);
  });

  it.each([
    { layout: '0000000' },
    { layout: null },
    { moves: [{ kind: 'open', cell: 25, at: 0 }] },
    { moves: [9, 8].map((at) => ({ kind: 'pause', at })) },
    { path: [1, 2] },
  ])('gives no log with %j', async (changes) => {
    await putRow('logs', { ...logOf('a'), ...changes });
    expect([await records().log('a'), storageProblems()]).toEqual([undefined, ['damaged']]);
  });

  it.each<[string, () => unknown]>([
    ['blocked', () => refuse(indexedDB, 'open', 'SecurityError')],
    ['full', () => refuse(IDBObjectStore.prototype, 'add', 'QuotaExceededError')],
    ['failing', () => refuse(IDBObjectStore.prototype, 'add', 'UnknownError')],
    ['newer', () => openDB('minesweeper', FORMAT_VERSION + 1)],
  ])('warns, and throws nothing, when storage is %s', async (problem, spoil) => {
    await spoil();
    void finish(winOf('a', 1000));
    await eventually(() => expect(storageProblems()).toContain(problem));
    expect([await heroes(), TestBed.inject(StorageHealth).unstored()]).toEqual(['', true]);
  });

  it('lets a later version in another tab upgrade the database', async () => {
    await finish(winOf('a', 1000));
    const later = await openDB('minesweeper', FORMAT_VERSION + 1);
    expect([await heroes(), storageProblems()]).toEqual(['', ['newer']]);
    expect(await later.count('summaries')).toBe(1);
  });
});
