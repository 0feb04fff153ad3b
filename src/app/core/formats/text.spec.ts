import { utf8 } from '../../../testing/replay-files';
import { decodeUndeclared } from './text';

describe('decodeUndeclared', () => {
  it.each(['Player', '王嘉宁', '匿', 'José', 'Müller', 'aaȑaa', 'иван', 'Иван', 'Νίκος', '💣'])(
    'reads %s in UTF-8',
    (name) => expect(decodeUndeclared(Uint8Array.from(utf8(name)))).toBe(name),
  );

  it.each([
    ['中文_English', 'd6d0cec45f456e676c697368'],
    ['谢伟', 'd0bbceb0'],
    ['毛', 'c3ab'],
    ['王玥', 'cdf5ab68'],
    ['𠀀', '95328236'],
    ['Müller', '4dfc6c6c6572'],
    ['Éric', 'c9726963'],
    ['José', '4a6f73e9'],
  ])('reads %s in its code page', (name, hex) => {
    expect(decodeUndeclared(Buffer.from(hex, 'hex'))).toBe(name);
  });
});
