import { viewOf } from '../../testing/views';
import { readPositions } from './probabilities-input';

const POSITION = { id: '角', rows: 2, cols: 3, mines: 1, view: ['1..', '...'] };
const ENTRY = { id: '角', value: viewOf(POSITION.view, 1) };
const LINE = JSON.stringify(POSITION);
const read = (text: string, encoding?: BufferEncoding) => {
  const result = readPositions(Buffer.from(text, encoding));
  return 'error' in result ? result : { value: [...result.value.entries] };
};
const changed = (change: object) => JSON.stringify({ ...POSITION, ...change });

describe('readPositions', () => {
  it.each<[string, string, BufferEncoding?]>([
    ['a list', `[${LINE}]`],
    ['one object with CRLF', JSON.stringify(POSITION, null, 2).replaceAll('\n', '\r\n')],
    ['a BOM', `\ufeff[${LINE}]`],
    ['UTF-16', `\ufeff[${LINE}]`, 'utf16le'],
    ['no size', changed({ rows: undefined, cols: undefined })],
    ['numbers in quotes', changed({ mines: '1', rows: ' 2' })],
    ['marks and spaces', changed({ view: ['1 F ?', 'f . .'] })],
  ])('reads %s', (...[, text, encoding]) => {
    expect(read(text, encoding)).toEqual({ value: [ENTRY] });
  });

  it('cuts a list only between its items', () => {
    const id = '\\"],{\\';
    expect(read(`[${changed({ id })} ,\n${LINE}]`)).toEqual({ value: [{ ...ENTRY, id }, ENTRY] });
  });

  it('reads .mine text', () => {
    expect(read('\ufeff3x2x1\r\n1HH\r\nHHH', 'utf16le')).toEqual({ value: [{ ...ENTRY, id: 1 }] });
  });

  it.each([
    '# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 1\n[view]\n1UU\nUUU',
    '[Help] {please}\n3x2x1\n1HH\nHHH',
  ])('does not take %j for JSON', (text) => {
    expect(read(text)).toEqual({ value: [{ ...ENTRY, id: 1 }] });
  });

  it('refuses a position too long to parse safely', () => {
    const error = 'An item is past the limit of 1,000,000 characters.';
    const long = changed({ id: 'x'.repeat(1_000_000) });
    expect(read(`${long}\n${LINE}`)).toEqual({ value: [{ id: 1, error }, ENTRY] });
  });

  it('reads JSON lines, and goes on past a broken one', () => {
    const broken = { id: 2, error: expect.stringContaining('not valid JSON') as string };
    expect(read(`${LINE}\r\n{"id":\r\n\r\n${LINE}\r\n`)).toEqual({ value: [ENTRY, broken, ENTRY] });
  });

  it.each([
    [{ mines: undefined }, '"mines" is missing.'],
    [{ mines: 1.5 }, '"mines" must be a whole number from 0 to 10000.'],
    [{ rows: 101 }, '"rows" must be a whole number from 1 to 100.'],
    [{ rows: 3 }, '"rows" is 3, but "view" has 2.'],
    [{ view: '1..' }, '"view" must be a list with one string for each row.'],
    [{ view: ['1..', '..'] }, 'Row 2 of "view" has 2 cells, not 3.'],
    [{ view: ['9..', '...'] }, 'Row 1 of "view" has "9".'],
    [{ view: [], rows: null, cols: null }, '"view" must have 1 to 100 cells a side.'],
  ])('names the fault in %j', (change, message) => {
    const entry = { id: '角', error: expect.stringContaining(message) as string };
    expect(read(`[${changed(change)}, ${LINE}]`)).toEqual({ value: [entry, ENTRY] });
  });

  it.each([
    [' \n', 'The file is empty.'],
    [`[${LINE},]`, 'Item 2 of the list: This is not valid JSON'],
    [`[${LINE}] [${LINE}]`, 'not valid JSON'],
    ['3x2x1\n1HH\nHH', 'Row 2 has 2 cells, not 3.'],
    ['1HH\nHHH', 'WIDTHxHEIGHTxMINES'],
    ['[]', 'The file holds no positions.'],
    [`[\n${LINE},\n${LINE}\n`, 'not valid JSON'],
  ])('refuses the file %j', (text, message) => {
    expect(read(text)).toEqual({ error: expect.stringContaining(message) as string });
  });
});
