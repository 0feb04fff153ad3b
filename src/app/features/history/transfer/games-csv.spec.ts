import { TestBed } from '@angular/core/testing';
import { startApp } from '../../../../testing/app';
import { winOf } from '../../../../testing/stored-rows';
import { Translator } from '../../../i18n/translator';
import { csvOfGames } from './games-csv';

it.each([
  [{}, ['', '', '', '']],
  [{ daily: '2026-12-25' }, ['2026-12-25', '', '', '']],
  [{ rival: { name: '=Bo', timeMs: 1500, key: 'k' } }, ['', "'=Bo", '1.500', '']],
  [{ program: '@Clone 2007' }, ['', '', '', "'@Clone 2007"]],
])('puts %j after the first eighteen columns', async (facts, cells) => {
  await startApp();
  const row = csvOfGames(TestBed.inject(Translator).t, [winOf('win', 1000, facts)]);
  expect(row.trimEnd().split(',').slice(18)).toEqual(cells);
});
