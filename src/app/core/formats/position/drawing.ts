import { takeWhile } from 'es-toolkit';
import { CellCode } from '../../engine/cell';
import { MAX_SIDE, cellCount } from '../../engine/grid';
import { BoardSpec } from '../../engine/levels';
import { Result } from '../../result';

/** Any letter but the usual marks, F, H and U. */
const WORD_LETTER = /(?![fhu])[a-z]/;

export interface TextPosition extends BoardSpec {
  /** A `CellCode` for each cell: a number, `COVERED` or `FLAG`. */
  readonly cells: Uint8Array;
}

/** Why a text gave no position, for the caller to put into words. `row` counts from 1. */
export type PositionTextError =
  | { readonly cause: 'empty' | 'no-header' | 'board-head' | 'several' }
  | { readonly cause: 'too-long'; readonly limit: number }
  | {
      readonly cause: 'bad-size';
      readonly rows: number;
      readonly cols: number;
      readonly limit: number;
    }
  | { readonly cause: 'too-many-mines'; readonly mines: number; readonly limit: number }
  | { readonly cause: 'row-count'; readonly found: number; readonly expected: number }
  | {
      readonly cause: 'row-length';
      readonly row: number;
      readonly found: number;
      readonly expected: number;
    }
  | { readonly cause: 'bad-cell'; readonly row: number; readonly mark: string };

export type PositionRead = Result<TextPosition, PositionTextError>;

/** What a format's marks mean, beside the digits. */
export type Marks = ReadonlyMap<string, CellCode>;

export const marksFor = (marks: string, code: CellCode): [string, CellCode][] =>
  Array.from(marks, (mark) => [mark, code]);

/** Reads a board from the first of the lines. Words after its last row are passed over. */
export function readDrawing(lines: readonly string[], spec: BoardSpec, marks: Marks): PositionRead {
  const { rows, cols, mines } = spec;
  if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > MAX_SIDE) {
    return { error: { cause: 'bad-size', rows, cols, limit: MAX_SIDE } };
  }
  const limit = cellCount(spec);
  if (mines > limit) return { error: { cause: 'too-many-mines', mines, limit } };

  const codeOf = (mark: string): CellCode | undefined =>
    /[0-8]/.test(mark) ? Number(mark) : marks.get(mark);
  // A row too many means that the height is wrong, and leaving it out would give false odds.
  const isRow = (line: string): boolean =>
    [...line].length === cols &&
    [...line].every((mark) => codeOf(mark) !== undefined) &&
    !WORD_LETTER.test(line);
  const found = lines.slice(0, rows).length + takeWhile(lines.slice(rows), isRow).length;
  if (found !== rows) return { error: { cause: 'row-count', found, expected: rows } };

  const cells: CellCode[] = [];
  for (const [index, line] of lines.slice(0, rows).entries()) {
    const row = index + 1;
    for (const mark of line) {
      const code = codeOf(mark);
      if (code === undefined) return { error: { cause: 'bad-cell', row, mark } };
      cells.push(code);
    }
    const width = cells.length - index * cols;
    if (width !== cols)
      return { error: { cause: 'row-length', row, found: width, expected: cols } };
  }
  return { value: { ...spec, cells: Uint8Array.from(cells) } };
}
