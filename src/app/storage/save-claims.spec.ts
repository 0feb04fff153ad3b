import { TestBed } from '@angular/core/testing';
import { startApp } from '../../testing/app';
import { logOf, putRow, refuse, rowsOf, storageProblems } from '../../testing/stored-rows';
import { Locks } from '../platform/locks';
import { SavedGame } from '../core/records/schema';
import { SaveClaims } from './save-claims';
import { SavedGames } from './saved-games';

function saveOf(id: string, savedAt: number, slot = 'expert'): SavedGame {
  return { ...logOf(id), origin: { slot, source: { kind: 'level' } }, elapsedMs: 0, savedAt };
}

describe('SaveClaims', () => {
  const held = new Set<string>();
  const locks: Locks = {
    areReal: true,
    whenFree: () => new Promise(() => undefined),
    acquire: (name) =>
      Promise.resolve(held.has(name) ? undefined : held.add(name) && (() => held.delete(name))),
  };
  const openTab = () => TestBed.runInInjectionContext(() => new SaveClaims());
  let [tab, otherTab]: SaveClaims[] = [];
  const saves = () => TestBed.inject(SavedGames);

  beforeEach(async () => {
    held.clear();
    await startApp({ providers: [{ provide: Locks, useValue: locks }] });
    [tab, otherTab] = [openTab(), openTab()];
  });

  it('gives each tab the slot’s latest game that no other tab has', async () => {
    const saves = [saveOf('old', 1), saveOf('recent', 2), saveOf('other', 3, 'beginner')];
    for (const save of saves) await putRow('saves', save);
    const claim = () => openTab().claim('expert');
    expect([await claim(), await claim(), await claim()]).toEqual([saves[1], saves[0], undefined]);
  });

  it('keeps a game from other tabs until it is released', async () => {
    await tab.hold('a');
    await saves().save(saveOf('a', 1));
    expect(await otherTab.claim('expert')).toBeUndefined();
    tab.release('a');
    expect(await otherTab.claim('expert')).toEqual(saveOf('a', 1));
  });

  it('lets go of its games in the back/forward cache', async () => {
    await putRow('saves', saveOf('a', 1));
    await tab.hold('a');
    dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
    await Promise.resolve();
    expect([...held]).toEqual([]);
  });

  it('never stores a cached page’s save over a later one', async () => {
    const later = { ...saveOf('a', 2), elapsedMs: 9000 };
    await saves().list();
    dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
    await putRow('saves', later);
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    await saves().save({ ...saveOf('a', 3), elapsedMs: 1000 });
    expect(await saves().read('a')).toEqual(later);
  });

  it('prefers the game asked for, then the tab’s own after a reload', async () => {
    for (const [at, id] of ['asked', 'own', 'latest'].entries())
      await putRow('saves', saveOf(id, at));
    tab.keep('own');
    tab.release('own');
    const claim = async () => (await openTab().claim('expert', 'asked'))?.id;
    expect([await claim(), await claim(), await claim()]).toEqual(['asked', 'own', 'latest']);
  });

  it('tells when the tab’s own game is open in another', async () => {
    await putRow('saves', saveOf('a', 1));
    tab.keep('a');
    tab.release('a');
    await otherTab.claim('expert');
    expect([await tab.claim('expert'), tab.takenSlot()]).toEqual([undefined, 'expert']);
  });

  it('without locks, keeps a resumed game’s old rows until its copy is stored', async () => {
    await putRow('saves', saveOf('a', 1));
    jest.replaceProperty(locks, 'areReal', false);
    refuse(IDBObjectStore.prototype, 'put', 'QuotaExceededError');
    const copy = await tab.claim('expert');
    expect(copy).toEqual({ ...saveOf('a', 1), id: expect.not.stringMatching(/^a$/) as string });
    await rowsOf('saves');
    expect(await rowsOf('saves')).toMatchObject([{ id: 'a' }]);
  });

  it('discards a game and its parts', async () => {
    await saves().save(saveOf('a', 1));
    await saves().discard('a');
    expect([await rowsOf('saves'), await rowsOf('saveParts')]).toEqual([[], []]);
  });

  it('never gives back a discarded game, though storage is still busy with it', async () => {
    void saves().save(saveOf('a', 1));
    void saves().discard('a');
    expect(await tab.claim('expert')).toBeUndefined();
  });

  it('skips a damaged game, and keeps it', async () => {
    await putRow('saves', { ...saveOf('damaged', 2), layout: 'xyz' });
    await putRow('saves', saveOf('sound', 1));
    expect(await tab.claim('expert')).toEqual(saveOf('sound', 1));
    expect(storageProblems()).toEqual(['damaged']);
    expect(await rowsOf('saves')).toHaveLength(2);
  });

  it('remembers for this visit what full storage refuses', async () => {
    await saves().save(saveOf('a', 1));
    refuse(IDBObjectStore.prototype, 'put', 'QuotaExceededError');
    void saves().save(saveOf('a', 2));
    await rowsOf('saves');
    expect([await tab.claim('expert'), storageProblems()]).toEqual([saveOf('a', 2), ['full']]);
  });
});
