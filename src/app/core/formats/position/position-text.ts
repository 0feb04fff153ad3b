import { normalizeTyped } from '../../engine/typed-text';
import { isBoardLine, readBoardLines } from './board-text';
import { PositionRead } from './drawing';
import { isMineHeader, readMineLines } from './mine-text';

/** Ample for the largest board, however it is spaced. */
export const MAX_TEXT_LENGTH = 100_000;

/** A chat's quoting and code marks, and what makes an emoji of a digit. */
const DECORATION = /^>+|`|\ufe0f|\u20e3/g;

function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]/)
    .map((line) => normalizeTyped(line).replace(DECORATION, ''))
    .filter(Boolean);
}

/** Whether the text sets out to give a position, be it a faulty one. */
export function holdsPosition(text: string): boolean {
  return linesOf(text.slice(0, MAX_TEXT_LENGTH)).some(
    (line) => isBoardLine(line) || isMineHeader(line),
  );
}

/**
 * Reads `.mine` or `.board` text, amid any other words. Takes any line ends, letter case, blank
 * lines, spaces and full-width forms.
 */
export function readPositionText(text: string): PositionRead {
  if (text.length > MAX_TEXT_LENGTH)
    return { error: { cause: 'too-long', limit: MAX_TEXT_LENGTH } };
  const lines = linesOf(text);
  if (!lines.length) return { error: { cause: 'empty' } };
  return lines.some(isBoardLine) ? readBoardLines(lines) : readMineLines(lines);
}
