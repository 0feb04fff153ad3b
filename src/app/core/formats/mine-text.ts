// JSMinesweeper's `.mine` position: a line `WIDTHxHEIGHTxMINES`, then one line a row.
import { chunk } from 'es-toolkit';
import { COVERED, CellCode, FLAG, isOpen } from '../engine/cell';
import { MAX_SIDE, cellCount } from '../engine/grid';
import { BoardSpec } from '../engine/levels';
import { normalizeTyped } from '../engine/typed-text';
import { Result } from '../result';

/** Ample for the largest board, however it is spaced. */
export const MAX_TEXT_LENGTH = 100_000;
const HEADER = /^(\d{1,9})[x×*](\d{1,9})[x×*](\d{1,9})$/;

/** `?` is a mine shown after a loss. The player didn't know it, so it counts as covered. */
const CODES = new Map<string, CellCode>([
  ...Array.from({ length: 9 }, (_, count) => [String(count), count] as const),
  ['h', COVERED],
  ['?', COVERED],
  ['f', FLAG],
]);

interface MinePosition extends BoardSpec {
  /** A `CellCode` for each cell: a number, `COVERED` or `FLAG`. */
  readonly cells: Uint8Array;
}

/** Why a text gave no position, for the caller to put into words. `row` counts from 1. */
export type MineTextError =
  | { readonly cause: 'empty' | 'no-header' }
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

/** Takes any line ends, letter case, blank lines, spaces and full-width forms. */
export function readMineText(text: string): Result<MinePosition, MineTextError> {
  if (text.length > MAX_TEXT_LENGTH)
    return { error: { cause: 'too-long', limit: MAX_TEXT_LENGTH } };
  const lines = text
    .split(/[\r\n]/)
    .map(normalizeTyped)
    .filter(Boolean);
  if (!lines.length) return { error: { cause: 'empty' } };
  const [header, ...drawing] = lines;
  const figures = HEADER.exec(header);
  if (!figures) return { error: { cause: 'no-header' } };
  const [cols, rows, mines] = figures.slice(1).map(Number);
  const spec = { rows, cols, mines };
  const error = faultInSpec(spec) ?? faultInDrawing(drawing, spec);
  if (error) return { error };
  const cells = Uint8Array.from(drawing.join(''), (mark) => CODES.get(mark) ?? COVERED);
  return { value: { ...spec, cells } };
}

export function writeMineText({ rows, cols, mines, cells }: MinePosition): string {
  const marks = Array.from(cells, (code) => (isOpen(code) ? code : code === FLAG ? 'F' : 'H'));
  const lines = chunk(marks, cols).map((row) => row.join(''));
  return [`${cols}x${rows}x${mines}`, ...lines, ''].join('\n');
}

function faultInSpec(spec: BoardSpec): MineTextError | undefined {
  const { rows, cols, mines } = spec;
  if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > MAX_SIDE) {
    return { cause: 'bad-size', rows, cols, limit: MAX_SIDE };
  }
  const limit = cellCount(spec);
  return mines > limit ? { cause: 'too-many-mines', mines, limit } : undefined;
}

function faultInDrawing(drawing: string[], { rows, cols }: BoardSpec): MineTextError | undefined {
  if (drawing.length !== rows) return { cause: 'row-count', found: drawing.length, expected: rows };
  for (const [index, marks] of drawing.entries()) {
    const row = index + 1;
    const mark = [...marks].find((it) => !CODES.has(it));
    if (mark) return { cause: 'bad-cell', row, mark };
    if (marks.length !== cols) {
      return { cause: 'row-length', row, found: marks.length, expected: cols };
    }
  }
  return undefined;
}
