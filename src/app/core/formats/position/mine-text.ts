// JSMinesweeper's `.mine` position: a line `WIDTHxHEIGHTxMINES`, then one line a row.
import { chunk } from 'es-toolkit';
import { COVERED, FLAG, isOpen } from '../../engine/cell';
import { Marks, PositionRead, TextPosition, marksFor, readDrawing } from './drawing';

/** A title may stand before it on the same line, up to a colon. */
const HEADER = /(?:^|:)(\d{1,9})[x×*](\d{1,9})[x×*](\d{1,9})$/;

/**
 * `?` is a mine shown after a loss. The player didn't know it, so it counts as covered, as does
 * any letter that isn't a flag.
 */
const MARKS: Marks = new Map([
  ...marksFor('abcdeghijklnopqrstuvwxyz?.', COVERED),
  ...marksFor('fm', FLAG),
]);

export const isMineHeader = (line: string): boolean => HEADER.test(line);

export function readMineLines(lines: readonly string[]): PositionRead {
  // The last, since a title may give the size too.
  const start = lines.findLastIndex(isMineHeader);
  const figures = HEADER.exec(lines[start] ?? '');
  if (!figures) return { error: { cause: 'no-header' } };
  const above = lines.slice(0, start);
  const hasRowsAbove = above.some(
    (line, index) => isMineHeader(line) && /^[\dhfm?]+$/.test(above[index + 1] ?? ''),
  );
  if (hasRowsAbove) return { error: { cause: 'several' } };
  const [cols, rows, mines] = figures.slice(1).map(Number);
  return readDrawing(lines.slice(start + 1), { rows, cols, mines }, MARKS);
}

export function writeMineText({ rows, cols, mines, cells }: TextPosition): string {
  const marks = Array.from(cells, (code) => (isOpen(code) ? code : code === FLAG ? 'F' : 'H'));
  const lines = chunk(marks, cols).map((row) => row.join(''));
  return [`${cols}x${rows}x${mines}`, ...lines, ''].join('\n');
}
