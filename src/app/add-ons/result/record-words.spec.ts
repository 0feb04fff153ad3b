import { TestBed } from '@angular/core/testing';
import { startApp } from '../../../testing/app';
import { Translator } from '../../i18n/translator';
import { recordWords } from './record-words';

it.each([
  ['time', false, 1, 'New best time, by 0.001 s.'],
  ['speed', false, 0.126, 'New best 3BV/s, by 0.13.'],
  ['speed', true, 0.00042, 'New best no-flag 3BV/s, by 0.0004.'],
  ['efficiency', false, 0.25, 'New best efficiency, by 25.0 points.'],
] as const)('words a record in %s (no-flag: %s) by %d', async (measure, noFlag, margin, words) => {
  await startApp();
  const translator = TestBed.inject(Translator);
  await translator.load('dialogs');
  expect(recordWords(translator.t, [{ measure, noFlag, margin }])).toEqual([words]);
});
