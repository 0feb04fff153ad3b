import { TestBed } from '@angular/core/testing';
import { Blob as NodeBlob } from 'node:buffer';
import { eventually, startApp } from '../../../testing/app';
import { FROZEN_V2_BACKUP } from '../../../testing/backup-files';
import { FROZEN_V1 } from '../../../testing/frozen-v1';
import { finish, putRow, rowsOf, storedGames, winOf } from '../../../testing/stored-rows';
import { BackupRows } from './backup-reader';
import { Backups } from './backups';
import { ImportJournal } from './import-journal';

// jsdom's own can't be read.
Object.assign(globalThis, { Blob: NodeBlob });

const backup = JSON.parse(FROZEN_V2_BACKUP) as BackupRows;
const [known, heldHere, fresh] = backup.games;
const copy = (id: string) => ({ summary: { ...fresh.summary, id }, log: { ...fresh.log, id } });
const games = [known, heldHere, fresh, copy('second'), copy('third')];
/** A file is read in parts, and the blanks give each game a part, and so a step, of its own. */
const FILE = new Blob([
  JSON.stringify({ ...backup, games }).replaceAll('{"summary"', `${' '.repeat(2 ** 19)}$&`),
]);

/** A game without its log, a save that the backup finishes, and rows that it replaces. */
async function browserInUse(): Promise<void> {
  globalThis.indexedDB = new IDBFactory();
  localStorage.clear();
  await startApp();
  await putRow('summaries', known.summary);
  await putRow('saves', { ...FROZEN_V1.saves[0], id: heldHere.summary.id });
  await putRow('saves', { ...FROZEN_V1.saves[0], id: backup.saves[0].id, savedAt: 1 });
  await putRow('progress', { ...backup.progress[0], updatedAt: 1, data: 'old' });
}

const everything = async () => ({
  ...(await storedGames()),
  parts: await rowsOf('saveParts'),
  progress: await rowsOf('progress'),
  steps: await rowsOf('importSteps'),
  settings: localStorage.getItem('minesweeper.settings'),
});

async function openTabLater(): Promise<void> {
  (await startApp()).clock.ms = 60_000;
  TestBed.runInInjectionContext(() => TestBed.inject(ImportJournal).watch());
  await eventually(async () => expect(await rowsOf('importSteps')).toEqual([]));
}

/** Fails the writes that `fails` picks by their number. A browser either throws or aborts. */
function failWrites(how: 'throws' | 'aborts', fails: (write: number) => boolean) {
  let writes = 0;
  const spies = (['add', 'put', 'delete', 'clear'] as const).map((method) => {
    const real = Reflect.get(IDBObjectStore.prototype, method) as (
      ...args: unknown[]
    ) => IDBRequest;
    return jest.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (
      this: IDBObjectStore,
      ...args: unknown[]
    ) {
      const isFailing = fails(writes++);
      if (isFailing && how === 'throws') throw new DOMException('No room.', 'QuotaExceededError');
      const request = real.apply(this, args);
      if (isFailing) request.addEventListener('success', () => this.transaction.abort());
      return request;
    });
  });
  return () => (spies.forEach((spy) => spy.mockRestore()), writes);
}

/** Starts an import, and holds it once three parts are stored. */
async function importHalfway() {
  let reads = 0;
  let goOn: (() => void) | undefined;
  const slice = (start: number, end: number) => ({
    arrayBuffer: async () => {
      if (++reads === 5) await new Promise<void>((resolve) => (goOn = resolve));
      return FILE.slice(start, end).arrayBuffer();
    },
  });
  const stopper = new AbortController();
  const outcome = TestBed.inject(Backups).import({ size: FILE.size, slice } as Blob, stopper);
  await eventually(() => expect(goOn).toBeDefined());
  expect(await rowsOf('summaries')).toContainEqual(fresh.summary);
  return { stopper, end: () => (goOn?.(), outcome) };
}

describe('an import', () => {
  let before: Awaited<ReturnType<typeof everything>>;

  beforeEach(async () => {
    await browserInUse();
    before = await everything();
  });

  it.each([
    ['once', 'throws'],
    ['once', 'aborts'],
    ['for good', 'throws'],
    ['for good', 'aborts'],
  ] as const)('is undone, and says so truly, whichever write fails %s (%s)', async (long, how) => {
    const count = failWrites(how, () => false);
    expect(await TestBed.inject(Backups).import(FILE)).toMatchObject({
      value: { added: 4, known: 1, saves: 2, progress: 2 },
    });
    const writes = count();
    expect(writes).toBeGreaterThan(20);

    const left = new Set<boolean>();
    for (let first = 0; first < writes; first++) {
      await browserInUse();
      const mend = failWrites(how, (write) => (long === 'once' ? write === first : write >= first));
      const { isPartlyStored = false, ...outcome } = await TestBed.inject(Backups).import(FILE);
      mend();
      expect(outcome).toEqual({ error: { cause: 'storage' } });
      left.add(isPartlyStored);
      if (isPartlyStored) {
        expect((await storedGames()).logs).not.toEqual(before.logs);
        await openTabLater();
      }
      expect(await everything()).toEqual(before);
    }
    expect([...left]).toEqual(long === 'once' ? [false] : [false, true]);
  });

  it('lets games be stored meanwhile, and keeps them when it is cancelled', async () => {
    const { stopper, end } = await importHalfway();
    const wins = [winOf(heldHere.summary.id, 1), winOf('meanwhile', 2)];
    await finish(...wins);
    stopper.abort();
    expect(await end()).toEqual({ error: { cause: 'cancelled' } });
    expect(await rowsOf('summaries')).toEqual([known.summary, ...wins]);
  });

  it('is undone by the next tab when its own falls silent, and can’t then go on', async () => {
    const { end } = await importHalfway();
    await openTabLater();
    expect(await everything()).toEqual(before);
    await end();
    expect(await everything()).toEqual(before);
  });

  it('keeps an export waiting, which then holds all of it', async () => {
    const { end } = await importHalfway();
    const onWaiting = jest.fn();
    const exporting = TestBed.inject(Backups).export({ onWaiting });
    await eventually(() => expect(onWaiting).toHaveBeenCalledWith(true));
    await end();
    expect(await exporting).toMatchObject({ value: { games: 5 } });
  });

  it('is left alone by a tab that opens meanwhile, even without Web Locks', async () => {
    await importHalfway();
    await startApp();
    const stopper = new AbortController();
    const turn = await TestBed.inject(ImportJournal).takeTurn(stopper.signal, () =>
      stopper.abort(),
    );
    expect(turn).toBeUndefined();
    expect(await rowsOf('summaries')).toContainEqual(fresh.summary);
  });
});
