import { recordingOf } from '../../../testing/read-replay';
import { avfFile, rawvfText, utf8 } from '../../../testing/replay-files';
import { decodeText } from './encoding';

describe('a name in an undeclared encoding', () => {
  it.each(['', 'Player', '王嘉宁', '匿', 'José', 'Müller', 'aaȑaa', 'иван', 'Иван', 'Νίκος', '💣'])(
    'reads as %p in UTF-8',
    (name) => expect(decodeText(Uint8Array.from(utf8(name)))).toBe(name),
  );

  it.each([
    ['Wu（Su）', '5775a3a85375a3a9'],
    ['中文_English', 'd6d0cec45f456e676c697368'],
    ['𠀀', '95328236'],
    ['Müller', '4dfc6c6c6572'],
    ['Éric', 'c9726963'],
    ['José', '4a6f73e9'],
  ])('reads as %p in its code page', (name, hex) => {
    const bytes = [...Buffer.from(hex, 'hex')];
    const [before, after] = rawvfText().split(': Player');
    const files = [avfFile({ name: bytes }), [...utf8(`${before}: `), ...bytes, ...utf8(after)]];
    expect(files.map((file) => recordingOf(file).player)).toEqual([name, name]);
  });
});
