// Metasweeper's `.board` position: `key: value` lines, then `[real]`, `[view]` or both.
import { takeWhile } from 'es-toolkit';
import { COVERED, FLAG } from '../../engine/cell';
import { Marks, PositionRead, marksFor, readDrawing } from './drawing';

/** The board is taken as its player saw it, so the mines that a loss shows stay covered. */
const MARKS: Marks = new Map([...marksFor('u?x@*⬜❓💥💣', COVERED), ...marksFor('f#🚩❌', FLAG)]);

const isSection = (line: string): boolean => line === '[view]' || line === '[real]';

export const isBoardLine = (line: string): boolean =>
  isSection(line) || line.startsWith('#minesweeper-boardv');

export function readBoardLines(lines: readonly string[]): PositionRead {
  const section = lines.includes('[view]') ? '[view]' : '[real]';
  const start = lines.indexOf(section);
  if (lines.lastIndexOf(section) !== start) return { error: { cause: 'several' } };
  const head = lines.slice(0, lines.findIndex(isSection));
  const [rows, cols, mines] = ['rows', 'columns', 'mines'].map((key) => {
    const pattern = new RegExp(`^${key}:\\d{1,9}$`);
    return Number(head.findLast((line) => pattern.test(line))?.slice(key.length + 1));
  });
  if (start < 0 || [rows, cols, mines].some(Number.isNaN))
    return { error: { cause: 'board-head' } };
  const drawing = takeWhile(lines.slice(start + 1), (line) => !isSection(line));
  return readDrawing(drawing, { rows, cols, mines }, MARKS);
}
