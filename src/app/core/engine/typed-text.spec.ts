import { CUSTOM_SIDE } from './levels';
import { readWholeNumber } from './typed-text';

describe('readWholeNumber', () => {
  it.each(['12', '１２', ' 12 ', '\u300012', '012', '+12'])('reads "%s" as 12', (text) => {
    expect(readWholeNumber(text, CUSTOM_SIDE)).toBe(12);
  });

  it.each(['10000', '0', '-1', '9.5', 'abc', '', '1e1', '0x10', '1 5', '１\u3000５'])(
    'refuses "%s"',
    (text) => {
      expect(readWholeNumber(text, CUSTOM_SIDE)).toBeUndefined();
    },
  );
});
