import { COVERED, FLAG } from '../engine/cell';
import { readMineText, writeMineText } from './mine-text';

const CLEAN = '3x2x2\n2FH\n?H0\n';
const cells = Uint8Array.of(2, FLAG, COVERED, COVERED, COVERED, 0);

describe('readMineText', () => {
  it.each([
    ['a clean text', CLEAN],
    ['CRLF and blank lines', `\r\n${CLEAN.replaceAll('\n', '\r\n\r\n')}`],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['other letter case', '3X2X2\n2fh\n?h0'],
    ['spaces and times signs', ' 3 × 2 × 2\n2 F H\n?\tH\t0 '],
    ['full-width forms', '３ｘ２ｘ２\n２ＦＨ\n？Ｈ０'],
  ])('reads %s', (_, text) => {
    expect(readMineText(text)).toEqual({ value: { rows: 2, cols: 3, mines: 2, cells } });
  });

  it.each([
    [' \n', { cause: 'empty' }],
    ['3x2\n1HH\nHHH', { cause: 'no-header' }],
    ['101x2x1', { cause: 'bad-size', rows: 2, cols: 101, limit: 100 }],
    ['3x0x0', { cause: 'bad-size', rows: 0, cols: 3, limit: 100 }],
    ['3x2x7\n1HH\nHHH', { cause: 'too-many-mines', mines: 7, limit: 6 }],
    ['2x3x1\n1HH\nHHH', { cause: 'row-count', found: 2, expected: 3 }],
    ['3x2x1\n1HH\nHH', { cause: 'row-length', row: 2, found: 2, expected: 3 }],
    ['3x2x1\n9HH\nHHH', { cause: 'bad-cell', row: 1, mark: '9' }],
    ['H'.repeat(100_001), { cause: 'too-long', limit: 100_000 }],
  ])('refuses case %#', (text, error) => {
    expect(readMineText(text)).toEqual({ error });
  });
});

describe('writeMineText', () => {
  it('puts the width first', () => {
    expect(writeMineText({ rows: 2, cols: 3, mines: 2, cells })).toBe('3x2x2\n2FH\nHH0\n');
  });
});
