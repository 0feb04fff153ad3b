import { COVERED, FLAG } from '../../engine/cell';
import { writeMineText } from './mine-text';
import { readPositionText } from './position-text';

const CLEAN = '3x2x2\n2FH\n?H0\n';
const HEAD =
  '# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 2\ncolumns: 3\nmines: 2\nby: 1x1x1\n';
const BOARD = `${HEAD}[view]\n2FU\n?U0\n`;
const cells = Uint8Array.of(2, FLAG, COVERED, COVERED, COVERED, 0);

describe('readPositionText', () => {
  it.each([
    ['a clean text', CLEAN],
    ['CRLF and blank lines', `\r\n${CLEAN.replaceAll('\n', '\r\n\r\n')}`],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['other letter case', '3X2X2\n2fh\n?h0'],
    ['spaces and times signs', ' 3 × 2 × 2\n2 F H\n?\tH\t0 '],
    ['full-width forms', '３ｘ２ｘ２\n２ＦＨ\n？Ｈ０'],
    ['M, other letters and a credit line', '3x2x2\r\n2Mh\r\nuz0\r\nMade by a program, vsn 1.0\r\n'],
    ['a title, a fence and a sentence', `Help [urgent]\n\`\`\`text\n${CLEAN}\`\`\`\nWhere now?`],
    ['a title with the size', `Size: 3x2x2\n${CLEAN}`],
    ['a title on the first line, and a short word after', `Stuck: ${CLEAN}hmm`],
    ['a quotation', '> 3x2x2\n> 2FH\n> ?H0'],
    ['a board', BOARD],
    ['a board amid words', `Look\n\`\`\`\n${BOARD}\`\`\`\nWhere now?`],
    ['a lost board with its mines', `${HEAD}[real]\n2*1\n*10\n[view]\n2#X\n@U0`],
    ['a board with its mines last', `${BOARD}[real]\n2*1\n*10`],
    ['a board in emoji', `${HEAD}[view]\n2️⃣🚩⬜️\n❓⬜0️⃣`],
    ['a lost board in emoji', `${HEAD}[view]\n2️⃣❌💥\n💣⬜0️⃣`],
  ])('reads %s', (_, text) => {
    expect(readPositionText(text)).toEqual({ value: { rows: 2, cols: 3, mines: 2, cells } });
  });

  it('covers the mines of a board that has no view', () => {
    expect(readPositionText(`${HEAD}[real]\n*2*\n121`)).toMatchObject({
      value: { cells: Uint8Array.of(COVERED, 2, COVERED, 1, 2, 1) },
    });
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
    ['3x1x1\n1HH\nHHH', { cause: 'row-count', found: 2, expected: 1 }],
    [CLEAN + CLEAN, { cause: 'several' }],
    [BOARD + BOARD, { cause: 'several' }],
    [HEAD, { cause: 'board-head' }],
    [BOARD.replace('mines: 2', ''), { cause: 'board-head' }],
    [`${HEAD}[view]\n2🙂U\nUUU`, { cause: 'bad-cell', row: 1, mark: '🙂' }],
    ['H'.repeat(100_001), { cause: 'too-long', limit: 100_000 }],
  ])('refuses case %#', (text, error) => {
    expect(readPositionText(text)).toEqual({ error });
  });
});

describe('writeMineText', () => {
  it('puts the width first', () => {
    expect(writeMineText({ rows: 2, cols: 3, mines: 2, cells })).toBe('3x2x2\n2FH\nHH0\n');
  });
});
