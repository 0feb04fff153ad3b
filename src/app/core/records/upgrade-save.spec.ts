import { upgradeSave } from './upgrade-save';

const rival = { name: 'Ada', timeMs: 1, key: 'k' };

it.each([
  [{ slot: 'classic 9x9 10' }, { kind: 'level' }],
  [
    { slot: 'no-guess/hard 9x9 10 扫雷1', known: 'seed' },
    { kind: 'seed', seed: '扫雷1' },
  ],
  [
    { slot: 'board 5x5 80000a0', start: 3 },
    { kind: 'layout', layout: '80000a0', start: 3 },
  ],
  [
    { slot: 'daily 2026-12-25 expert', daily: '2026-12-25' },
    { kind: 'daily', date: '2026-12-25' },
  ],
  [
    { slot: 'race k', start: 3, rival },
    { kind: 'race', layout: '80000a0', start: 3, rival },
  ],
])('gives the version 2 origin %j its source, and keeps its slot', (origin, source) => {
  const save = { layout: '80000a0', savedAt: 7, origin };
  const upgraded = upgradeSave(save);
  expect(upgraded).toMatchObject({ origin: { slot: origin.slot, source } });
  expect(upgradeSave(upgraded)).toBe(upgraded);
  const discarded = { ...save, origin: { ...origin, slot: `discarded ${origin.slot}` } };
  expect(upgradeSave(discarded)).toEqual({ ...(upgraded as object), discardedAt: 7 });
});
