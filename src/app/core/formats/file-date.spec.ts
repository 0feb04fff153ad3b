import { recordingOf } from '../../../testing/read-replay';
import { avfFile, evfFile, rawvfText, rmvFile, utf8 } from '../../../testing/replay-files';
import { dateInText } from './file-date';

it.each([
  ['17.4.2018.19:45:57:5503', new Date(2018, 3, 17, 19, 45, 57).getTime()],
  ['2021-05-23T17:55:44', new Date(2021, 4, 23, 17, 55, 44).getTime()],
  ['2021-05-23T17:55:44+08:00', Date.UTC(2021, 4, 23, 9, 55, 44)],
  ['1354964250', 1354964250_000],
  ['1751148432816727', 1751148432_816],
  ['31.2.2018.19:45:57', undefined],
  ['1.1.0000', undefined],
  ['0', undefined],
  ['', undefined],
])('reads the date %j', (text, ms) => expect(dateInText(text)).toBe(ms));

it('ends a game its own length after the start that its file gives', () => {
  expect(recordingOf(avfFile()).endedAt).toBe(new Date(2025, 1, 1).getTime() + 1340);
  expect(recordingOf(utf8(`Timestamp: 1354964250\n${rawvfText()}`)).endedAt).toBe(1354964251_340);
});

it('takes the end of an EVF from its microseconds', () => {
  const bytes = Uint8Array.from(evfFile(4));
  new DataView(bytes.buffer).setBigUint64(26, 1751148432816727n);
  expect(recordingOf(bytes).endedAt).toBe(1751148432_816);
});

it('gives no date for zeros', () => {
  expect([evfFile(4), rmvFile(2)].map((bytes) => recordingOf(bytes).endedAt)).toEqual([
    undefined,
    undefined,
  ]);
});
