// Metasweeper's format. Versions 0 to 3 differ by a field or two; 4 stores events as differences.
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { cellCount } from '../../engine/grid';
import { countMines } from '../../engine/layout';
import { BoardSpec } from '../../engine/levels';
import { attempt } from '../../result';
import { Board, checkSpec } from '../board';
import { ByteReader } from '../bytes';
import { BadFile, refuse } from '../error';
import {
  MOUSE_CODES,
  NOWHERE,
  RETRY_MODE,
  MouseLog,
  MouseLogEvent,
  checkEventCount,
  modeFromNumber,
} from '../mouse-log';
import { decodeText, detectEncoding } from '../encoding';
import { dateInText, likelyDate } from '../file-date';
import { latin1 } from '../text';

const LATEST_VERSION = 4;
/** Up to this, a file with a sound header is taken for a later EVF and not a foreign one. */
const HIGHEST_LIKELY_VERSION = 9;
const MIN_CELL_SIZE = 5;
const CONVERTED = 0x08;
/** The specification has this bit the other way round, but no program that writes EVF does. */
const MARKS_ON = 0x80;

/** Python's names for encodings, which converters write, where the web has other names. */
const WEB_NAMES = new Map([
  ['cp932', 'shift_jis'],
  ['latin-1', 'latin1'],
]);

const CODE = { end: 0, flag: 8, both: 9, flipLeft: 10, flipMiddle: 12, unsigned: 255, wait: 255 };

interface Header extends BoardSpec {
  readonly version: number;
  readonly summary: number;
  readonly settings: number;
  readonly cellSize: number;
}

type Names = Pick<MouseLog, 'player' | 'program' | 'endedAt'>;

/** An event as stored, with one of the twelve mouse codes. */
type StoredEvent = Omit<MouseLogEvent, 'code'> & { readonly code: number };

/** EVF has no signature, so its first bytes must all make sense. */
export function isEvf(bytes: Uint8Array): boolean {
  const read = attempt(BadFile, () => readHeader(new ByteReader(bytes)));
  if ('error' in read) return false;
  const { version, summary, settings, rows, cols, mines, cellSize } = read.value;
  const reservedBits = (summary & 0x07) | (settings & 0x1f);
  const boardFits = rows * cols > 0 && mines <= rows * cols && cellSize >= MIN_CELL_SIZE;
  return version <= HIGHEST_LIKELY_VERSION && !reservedBits && boardFits;
}

export function readEvf(bytes: Uint8Array): MouseLog {
  const reader = new ByteReader(bytes);
  const header = readHeader(reader);
  const { version, settings, cellSize } = header;
  if (version > LATEST_VERSION) refuse({ cause: 'unknown-version' });
  checkSpec(header);
  const modeNumber = reader.u16();
  const rules = { mode: modeFromNumber(modeNumber), isRetry: modeNumber === RETRY_MODE };
  reader.skip(2); // 3BV
  const names = version < 4 ? readOldNames(reader, header) : readNames(reader, header);
  const board = readBitmap(reader, header);
  const stored = version < 4 ? readOldEvents(reader) : readEvents(reader);
  const events = resolveButtons(stored, header);
  return { board, questionMarks: (settings & MARKS_ON) > 0, events, cellSize, ...rules, ...names };
}

function readHeader(reader: ByteReader): Header {
  const version = reader.u8();
  return {
    version,
    summary: reader.u8(),
    settings: version >= 3 ? reader.u8() : 0,
    rows: reader.u8(),
    cols: reader.u8(),
    mines: reader.u16(),
    cellSize: reader.u8(),
  };
}

function skipStrings(reader: ByteReader, count: number): void {
  for (let skipped = 0; skipped < count; skipped++) reader.takeUntil(0);
}

function readOldNames(reader: ByteReader, { version }: Header): Names {
  reader.skip(3); // time
  const program = decodeText(reader.takeUntil(0));
  const player = decodeText(reader.takeUntil(0));
  skipStrings(reader, 3); // two tags, start
  const endedAt = dateInText(latin1(reader.takeUntil(0)));
  skipStrings(reader, version >= 2 ? 2 : 1); // country, device
  return { program, player, endedAt };
}

function readNames(reader: ByteReader, { summary }: Header): Names {
  reader.skip(4 + 2 + 8); // time, country, start
  const endedAt = likelyDate((reader.u32() * 2 ** 32 + reader.u32()) / 1000);
  const program = decodeText(reader.takeUntil(0));
  let original: string | null = null;
  if (summary & CONVERTED) {
    skipStrings(reader, 1); // converter
    const label = latin1(reader.takeUntil(0)).toLowerCase();
    original = normalizeEncoding(WEB_NAMES.get(label) ?? label);
  }
  const name = reader.takeUntil(0);
  skipStrings(reader, 2); // tags
  reader.skip(reader.u16()); // device
  // A converter names the original's encoding whether or not it rewrote the name in UTF-8.
  const player = decodeText(name, detectEncoding(name) === 'UTF-8' ? 'utf-8' : original);
  return { program, player, endedAt };
}

function readBitmap(reader: ByteReader, { rows, cols, mines }: BoardSpec): Board {
  const length = cellCount({ rows, cols });
  const bits = reader.take(Math.ceil(length / 8));
  const layout = Uint8Array.from(
    { length },
    (_, cell) => (bits[cell >> 3] >> (7 - (cell % 8))) & 1,
  );
  if (countMines(layout) !== mines) refuse({ cause: 'damaged', part: 'board' });
  return { rows, cols, mines, layout };
}

function readOldEvents(reader: ByteReader): StoredEvent[] {
  const events: StoredEvent[] = [];
  for (;;) {
    const code = reader.u8();
    if (code === CODE.end) reader.skip(32); // checksum
    if (code === CODE.end || code === CODE.unsigned) return checkEnd(reader, events);
    if (code > CODE.flipMiddle) refuse({ cause: 'damaged', part: 'events' });
    checkEventCount(events.push({ code, ms: reader.u24(), x: reader.i16(), y: reader.i16() }));
  }
}

/** The specification gives a cell change two sizes. Only the right one reaches the file's end. */
function readEvents(reader: ByteReader): StoredEvent[] {
  skipStrings(reader, reader.u16()); // names of metrics
  const start = reader.offset;
  const wide = attempt(BadFile, () => readDifferences(reader, 4));
  if ('value' in wide) return wide.value;
  if (wide.error.cause === 'too-many-events') refuse(wide.error);
  reader.offset = start;
  const narrow = attempt(BadFile, () => readDifferences(reader, 2));
  return 'value' in narrow ? narrow.value : refuse(wide.error);
}

function readDifferences(reader: ByteReader, cellChangeSize: number): StoredEvent[] {
  const events: StoredEvent[] = [];
  let [ms, x, y] = [0, 0, 0];
  for (let code = reader.u8(); code !== CODE.end; code = reader.u8()) {
    ms += code === CODE.wait ? reader.u16() : reader.u8();
    if (code <= CODE.flipMiddle) {
      x += reader.i16();
      y += reader.i16();
      checkEventCount(events.push({ code, ms, x, y }));
    } else if (code !== CODE.wait) skipPayload(reader, code, cellChangeSize);
  }
  reader.skip(reader.u16()); // checksum
  return checkEnd(reader, events);
}

/** Passes over a cell change, a metric, or a change of the game's state (81 to 99). */
function skipPayload(reader: ByteReader, code: number, cellChangeSize: number): void {
  if (code >= 100 && code <= 121) reader.skip(cellChangeSize);
  else if (code === 200) reader.skip(2 + 8);
  else if (code === 201) {
    reader.skip(2);
    skipStrings(reader, 1);
  } else if (code < 81 || code > 99) refuse({ cause: 'damaged', part: 'events' });
}

/** An end code with more than a checksum's worth after it is a changed byte, not the end. */
function checkEnd(reader: ByteReader, events: StoredEvent[]): StoredEvent[] {
  return reader.remaining > 32 ? refuse({ cause: 'damaged', part: 'events' }) : events;
}

/** Some codes say only that a button changed, so this keeps track of which are held. */
function resolveButtons(stored: StoredEvent[], { rows, cols, cellSize }: Header): MouseLogEvent[] {
  const events: MouseLogEvent[] = [];
  const held = [false, false, false];
  for (const { code, ms, ...place } of stored) {
    const isOffBoard = place.x === cols * cellSize && place.y === rows * cellSize;
    const { x, y } = isOffBoard ? { x: NOWHERE, y: NOWHERE } : place;
    const set = (button: number, down: boolean): void => {
      held[button] = down;
      events.push({ code: MOUSE_CODES[2 * button + (down ? 1 : 2)], ms, x, y });
    };
    if (code === 1 || code === CODE.flag)
      events.push({ code: code === 1 ? 'mv' : 'flag', ms, x, y });
    else if (code < CODE.flag) set((code >> 1) - 1, code % 2 === 0);
    else if (code > CODE.both) set(code - CODE.flipLeft, !held[code - CODE.flipLeft]);
    else for (const button of [0, 1]) if (!held[button]) set(button, true);
  }
  return events;
}
