import { TestBed } from '@angular/core/testing';
import { startApp } from '../../../testing/app';
import { FROZEN_V1 } from '../../../testing/frozen-v1';
import { putRow, refuse, rowsOf, storedGames, winOf } from '../../../testing/stored-rows';
import { encodeLog } from '../log-rows';
import { GameLog } from '../../core/records/schema';
import { BulkEdits } from './bulk-edits';

const logOf = (id: string): GameLog => ({ ...FROZEN_V1.logs[0], id, path: [0, 8, 8] });
const edits = () => TestBed.inject(BulkEdits);

describe('BulkEdits', () => {
  beforeEach(() => startApp());

  it('deletes the named games with their logs, and counts those that were there', async () => {
    for (const id of 'abc') await putRow('summaries', winOf(id, 1));
    for (const id of 'abc') await putRow('logs', logOf(id));
    expect(await edits().deleteGames(['a', 'c', 'gone'])).toEqual({ games: 2 });
    expect(await storedGames()).toMatchObject({ summaries: [{ id: 'b' }], logs: [{ id: 'b' }] });
  });

  it('says how far it got when it is cancelled', async () => {
    const ids = Array.from({ length: 130 }, (_, n) => `${n}`);
    for (const id of ids) await putRow('summaries', winOf(id, 1));
    const stopper = new AbortController();
    const options = { signal: stopper.signal, onProgress: () => stopper.abort() };
    expect(await edits().deleteGames(ids, options)).toEqual({ games: 100, stoppedBy: 'cancelled' });
    expect(await rowsOf('summaries')).toHaveLength(30);
  });

  it('drops the paths of either format, and leaves moves, damaged logs and other games', async () => {
    const damaged = { ...logOf('c'), moves: 7 };
    for (const row of [logOf('a'), encodeLog(logOf('b')), damaged, logOf('d')]) {
      await putRow('logs', row);
    }
    expect(await edits().dropPaths(['a', 'b', 'c'])).toEqual({ games: 2 });
    expect(await edits().dropPaths(['a', 'b', 'c'])).toEqual({ games: 0 });
    const bare = ['a', 'b'].map((id) => ({ ...logOf(id), path: [] }));
    expect((await storedGames()).logs).toEqual([...bare, damaged, logOf('d')]);
  });

  it('says so when storage fails', async () => {
    await putRow('logs', logOf('a'));
    refuse(IDBObjectStore.prototype, 'put', 'QuotaExceededError');
    expect(await edits().dropPaths(['a'])).toEqual({ games: 0, stoppedBy: 'storage' });
  });
});
