import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { GAME_VERSION, Game } from '../../app/core/engine/game';
import { MAX_SIDE } from '../../app/core/engine/grid';
import { countMines, layoutFromRows, layoutToHex } from '../../app/core/engine/layout';
import { normalizeTyped } from '../../app/core/engine/typed-text';
import { readReplay } from '../../app/core/formats/read';
import { Result } from '../../app/core/result';
import { Entries, readEntries } from './json-entries';
import { describeReplayError } from './stats-errors';

const ROWS_MESSAGE = '"layout" must be a list with one string for each row.';

const Board = v.object(
  { layout: v.array(v.pipe(v.string(ROWS_MESSAGE), v.transform(normalizeTyped)), ROWS_MESSAGE) },
  ({ path, expected }) =>
    path ? `${expected} is missing.` : 'A board must be an object with "layout".',
);

/** Reads a replay, whose id is `file`, or a JSON list of boards, a single one, or one a line. */
export function readBoards(file: string, bytes: Uint8Array): Result<Entries<Game>, string> {
  const replay = readReplay(bytes);
  if ('value' in replay) {
    return { value: { count: 1, entries: [{ id: file, value: replay.value.game }] } };
  }
  const text = legacyHookDecode(bytes).trim();
  if (/^[[{]/.test(text)) return readEntries(text, 'boards', readBoard);
  const error = describeReplayError(replay.error);
  const isUnknown = replay.error.cause === 'unknown-format';
  return { error: isUnknown ? `${error} Nor is it a JSON list of boards.` : error };
}

function readBoard(value: unknown): Result<Game, string> {
  const parsed = v.safeParse(Board, value, { abortEarly: true });
  if (!parsed.success) return { error: parsed.issues[0].message };
  const drawing = parsed.output.layout;
  const [rows, cols] = [drawing.length, drawing.at(0)?.length ?? 0];
  if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > MAX_SIDE) {
    return { error: `"layout" must have 1 to ${MAX_SIDE} cells a side.` };
  }
  for (const [index, row] of drawing.entries()) {
    const where = `Row ${index + 1} of "layout"`;
    const stray = /[^*.0-8]/u.exec(row)?.[0];
    if (stray) {
      const allowed = 'Use "*" for a mine, and "." or a digit for a safe cell.';
      return { error: `${where} has ${JSON.stringify(stray)}. ${allowed}` };
    }
    if (row.length !== cols) return { error: `${where} has ${row.length} cells, not ${cols}.` };
  }
  const layout = layoutFromRows(drawing);
  const mines = countMines(layout);
  if (mines === layout.length) return { error: '"layout" has no safe cell.' };
  const rules = { rows, cols, mines, mode: 'classic', questionMarks: false } as const;
  return {
    value: { version: GAME_VERSION, id: '', rules, layout: layoutToHex(layout), moves: [] },
  };
}
