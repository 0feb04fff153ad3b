import { isolate } from './text-direction';

it.each([
  ['Ada 扫雷', 'Ada 扫雷'],
  ['דני 2', '\u2068דני 2\u2069'],
  ['علي', '\u2068علي\u2069'],
  ['a\u202eb', 'ab'],
  ['\u2069\u2067דני\u2068', '\u2068דני\u2069'],
  ['Raced \u2068דני\u2069, 3 s', '\u2068Raced \u2068דני\u2069, 3 s\u2069'],
])('isolates %j', (text, isolated) => expect(isolate(text)).toBe(isolated));
