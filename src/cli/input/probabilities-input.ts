import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { COVERED } from '../../app/core/engine/cell';
import { MAX_SIDE } from '../../app/core/engine/grid';
import { Range } from '../../app/core/engine/levels';
import { readWholeNumber, normalizeTyped } from '../../app/core/engine/typed-text';
import { holdsPosition, readPositionText } from '../../app/core/formats/position/position-text';
import { Result } from '../../app/core/result';
import { View } from '../../app/core/solver/view';
import { Entries, readEntries } from './json-entries';
import { describeMineError } from './mine-errors';

const SIDE: Range = { min: 1, max: MAX_SIDE };
const ROWS_MESSAGE = '"view" must be a list with one string for each row.';

function wholeNumber(key: string, range: Range): v.GenericSchema<unknown, number> {
  const message = `"${key}" must be a whole number from ${range.min} to ${range.max}.`;
  return v.pipe(
    v.union([v.number(), v.string()], message),
    v.transform((value) => readWholeNumber(String(value), range)),
    v.number(message),
  );
}

const Position = v.object(
  {
    rows: v.nullish(wholeNumber('rows', SIDE)),
    cols: v.nullish(wholeNumber('cols', SIDE)),
    mines: wholeNumber('mines', { min: 0, max: MAX_SIDE * MAX_SIDE }),
    view: v.array(v.pipe(v.string(ROWS_MESSAGE), v.transform(normalizeTyped)), ROWS_MESSAGE),
  },
  ({ path, expected }) =>
    path ? `${expected} is missing.` : 'A position must be an object with "mines" and "view".',
);

/** Reads a JSON list of positions, a single one, one on each line, or `.mine` or `.board` text. */
export function readPositions(bytes: Uint8Array): Result<Entries<View>, string> {
  const text = legacyHookDecode(bytes).trim();
  if (!/[[{]/.test(text) || holdsPosition(text)) {
    const mine = readPositionText(text);
    if ('error' in mine) return { error: describeMineError(mine.error) };
    return { value: { count: 1, entries: [{ id: 1, ...mine }] } };
  }
  return readEntries(text, 'positions', readPosition);
}

function readPosition(value: unknown): Result<View, string> {
  const parsed = v.safeParse(Position, value, { abortEarly: true });
  return parsed.success ? readView(parsed.output) : { error: parsed.issues[0].message };
}

function readView(position: v.InferOutput<typeof Position>): Result<View, string> {
  const { view: drawing, mines } = position;
  const rows = position.rows ?? drawing.length;
  const cols = position.cols ?? drawing.at(0)?.length ?? 0;
  if (drawing.length !== rows) {
    return { error: `"rows" is ${rows}, but "view" has ${drawing.length}.` };
  }
  if (Math.min(rows, cols) < SIDE.min || Math.max(rows, cols) > SIDE.max) {
    return { error: `"view" must have ${SIDE.min} to ${SIDE.max} cells a side.` };
  }
  for (const [index, row] of drawing.entries()) {
    const where = `Row ${index + 1} of "view"`;
    const stray = /[^0-8.f?]/u.exec(row)?.[0];
    if (stray) {
      const allowed = 'Use 0 to 8 for an open cell, and ".", "F" or "?" for a covered one.';
      return { error: `${where} has ${JSON.stringify(stray)}. ${allowed}` };
    }
    if (row.length !== cols) return { error: `${where} has ${row.length} cells, not ${cols}.` };
  }
  const cells = Uint8Array.from(drawing.join(''), (mark) =>
    /\d/.test(mark) ? Number(mark) : COVERED,
  );
  return { value: { rows, cols, mines, cells } };
}
