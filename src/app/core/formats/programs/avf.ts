// Minesweeper Arbiter's format: the board, filler, a stamp in brackets, filler, events, and text.
import { BoardSpec } from '../../engine/levels';
import { attempt } from '../../result';
import { Board, STANDARD_BOARDS, readMines } from '../board';
import { ByteReader, signed } from '../bytes';
import { BadFile, refuse } from '../error';
import { MouseCode, MouseLog, MouseLogEvent, checkEventCount } from '../mouse-log';
import { decodeText } from '../encoding';
import { dateInText } from '../file-date';
import { latin1 } from '../text';

const VERSIONS = { min: 35, max: 52 };
const LEVEL_OFFSET = 5;
const FIRST_LEVEL = 3;
const CUSTOM_LEVEL = 6;
const MARKS_ON = 17;
const MARKS_OFF = 127;
const EVENT_SIZE = 8;
const CHECKSUM_SIZE = 16;
const CR = 13;
/** The file's last line, less its numbers and punctuation. */
const LAST_LINE = 'MinesweeperArbiterCopyrightDmitriyISukhomlynov';
/** Past the longest list of mines that a file can hold, and far more than any filler or tail. */
const SEARCH_SIZE = 0x21000;

const KINDS: Readonly<Partial<Record<number, MouseCode>>> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  21: 'lr',
  9: 'rc',
  17: 'rr',
  145: 'rr',
  33: 'mc',
  65: 'mr',
  193: 'mr',
  11: 'sc',
};

export function isAvf(bytes: Uint8Array): boolean {
  return hasLevel(bytes) && findStamp(bytes, 0) >= 0;
}

/** Whether a file with no stamp has a sound board as far as it goes. */
export function startsLikeAvf(bytes: Uint8Array): boolean {
  if (!hasLevel(bytes) || bytes[0] < VERSIONS.min || bytes[0] > VERSIONS.max) return false;
  const read = attempt(BadFile, () => readBoard(new ByteReader(bytes, LEVEL_OFFSET)));
  return 'value' in read || read.error.cause === 'cut-short';
}

export function readAvf(bytes: Uint8Array): MouseLog {
  const reader = new ByteReader(bytes, LEVEL_OFFSET);
  const board = readBoard(reader);
  const stamp = findStamp(bytes, reader.offset);
  if (stamp < 0) refuse({ cause: 'cut-short' });
  const marks = bytes[stamp - 2];
  if (marks !== MARKS_ON && marks !== MARKS_OFF) refuse({ cause: 'damaged', part: 'header' });
  // The stamp's time can be wrong, so only the start is taken from it.
  reader.offset = stamp;
  const fields = latin1(reader.takeUntil(']'.charCodeAt(0))).split('|', 3);
  const startedAt = fields.map(dateInText).find(Boolean);
  while (!isFirstEvent(bytes, reader.offset, board)) reader.skip(1);
  const events = readEvents(reader);
  const tail = bytes.subarray(reader.offset, reader.offset + SEARCH_SIZE);
  return { board, questionMarks: marks === MARKS_ON, events, startedAt, ...readTail(tail) };
}

function hasLevel(bytes: Uint8Array): boolean {
  return bytes[LEVEL_OFFSET] >= FIRST_LEVEL && bytes[LEVEL_OFFSET] <= CUSTOM_LEVEL;
}

function readBoard(reader: ByteReader): Board {
  const level = reader.u8();
  const spec =
    level === CUSTOM_LEVEL
      ? { cols: reader.u8() + 1, rows: reader.u8() + 1, mines: reader.u16() }
      : STANDARD_BOARDS[level - FIRST_LEVEL];
  return readMines(reader, spec, { first: 'row', from: 1 });
}

function findStamp(bytes: Uint8Array, from: number): number {
  const found = latin1(bytes.subarray(from, SEARCH_SIZE)).search(/\[[0-3]\|/);
  return found < 0 ? found : from + found;
}

/** It falls in the first second, which is stored as 1: a value that the filler never has. */
function isFirstEvent(bytes: Uint8Array, offset: number, { cols }: BoardSpec): boolean {
  if (bytes[offset + 2] !== 1) return false;
  const [kind, xHigh, , xLow, , , secondsHigh, , nextKind] = bytes.subarray(offset, offset + 9);
  if (xHigh <= 1) return true;
  // Further right, on a wide board, it takes more to tell an event from filler.
  return xHigh * 256 + xLow < cols * 16 && !secondsHigh && kind in KINDS && nextKind in KINDS;
}

function readEvents(reader: ByteReader): MouseLogEvent[] {
  const events: MouseLogEvent[] = [];
  for (;;) {
    const record = reader.take(EVENT_SIZE);
    const seconds = record[6] * 256 + record[2] - 1;
    if (seconds < 0) return events;
    const count = events.push({
      code: KINDS[record[0]] ?? refuse({ cause: 'damaged', part: 'events' }),
      ms: seconds * 1000 + record[4] * 10,
      x: signed(record[1] * 256 + record[3], 16),
      y: signed(record[5] * 256 + record[7], 16),
    });
    checkEventCount(count);
  }
}

function readTail(tail: Uint8Array): Pick<MouseLog, 'player' | 'program'> {
  const label = latin1(tail).indexOf('cs=');
  if (label < 0) refuse({ cause: 'cut-short' });
  const reader = new ByteReader(tail, label);
  // The checksum is binary, and may hold a CR of its own.
  reader.skip('cs='.length + CHECKSUM_SIZE);
  reader.takeUntil(CR);
  let player = reader.takeUntil(CR);
  while (/^(RealTime|Skin):/.test(latin1(player))) player = reader.takeUntil(CR);
  const lastLine = latin1(reader.take(reader.remaining));
  const letters = lastLine.replace(/[^a-z]/gi, '');
  if (letters !== LAST_LINE && LAST_LINE.startsWith(letters)) refuse({ cause: 'cut-short' });
  return { player: decodeText(player), program: lastLine.split(/\.? Copyright/)[0] };
}
