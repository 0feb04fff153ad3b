import { TestBed } from '@angular/core/testing';
import { getState } from '@ngrx/signals';
import { startApp } from '../../testing/app';
import { refuse, storageProblems } from '../../testing/stored-rows';
import { DEFAULT_SETTINGS } from './settings';
import { SettingsStore } from './settings-store';

const KEY = 'minesweeper.settings';

async function visit() {
  await startApp();
  return TestBed.inject(SettingsStore);
}

describe('SettingsStore', () => {
  it('remembers a change on the next visit', async () => {
    const changes = { tapChords: false, lastName: '扫雷（M）𠮷' };
    (await visit()).change(changes);
    expect(getState(await visit())).toEqual({ ...DEFAULT_SETTINGS, ...changes });
    expect(storageProblems()).toEqual([]);
  });

  it('follows a change in another tab', async () => {
    const settings = await visit();
    localStorage.setItem(KEY, '{"version":1,"theme":"dark"}');
    window.dispatchEvent(new StorageEvent('storage', { key: KEY }));
    expect([settings.theme(), storageProblems()]).toEqual(['dark', []]);
  });

  it.each([
    ['{"version":1,"sou', {}],
    ['null', {}],
    ['[]', {}],
    ['{"version":1,"theme":"pink","sound":false}', { sound: false }],
    ['{"version":1,"lastBoard":{"rows":9,"cols":9,"mines":81}}', {}],
    ['{"version":1,"lastBoard":{"rows":101,"cols":9,"mines":10}}', {}],
  ])('takes what it can from %s, warns, and sets the text aside', async (text, kept) => {
    localStorage.setItem(KEY, text);
    const settings = await visit();
    expect(getState(settings)).toEqual({ ...DEFAULT_SETTINGS, ...kept });
    expect(storageProblems()).toEqual(['damaged']);
    settings.change({ theme: 'dark' });
    expect([(await visit()).theme(), storageProblems()]).toEqual(['dark', []]);
    expect(localStorage.getItem(`${KEY}.damaged`)).toBe(text);
  });

  it('keeps the keys that a later release added', async () => {
    localStorage.setItem(KEY, '{"version":1,"music":{"volume":3}}');
    (await visit()).change({ theme: 'dark' });
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? '');
    expect(stored).toMatchObject({ version: 1, theme: 'dark', music: { volume: 3 } });
  });

  it('never writes over a later version’s settings', async () => {
    const text = '{"version":2,"sound":false,"music":true}';
    localStorage.setItem(KEY, text);
    const settings = await visit();
    settings.change({ theme: 'dark' });
    expect(getState(settings)).toMatchObject({ sound: false, theme: 'dark' });
    expect([localStorage.getItem(KEY), storageProblems()]).toEqual([text, ['newer']]);
  });

  it.each([
    ['blocked', 'getItem', 'SecurityError'],
    ['full', 'setItem', 'QuotaExceededError'],
  ] as const)('works for this visit when storage is %s', async (problem, method, error) => {
    refuse(Storage.prototype, method, error);
    const settings = await visit();
    settings.change({ sound: false });
    expect([settings.sound(), storageProblems()]).toEqual([false, [problem]]);
  });
});
