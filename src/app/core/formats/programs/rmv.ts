// Viennasweeper's format: a table of section lengths, then the sections.
import { PATH_UNITS_PER_CELL } from '../../engine/game';
import { Size } from '../../engine/grid';
import { attempt } from '../../result';
import { COL_ROW, readCell, readMines, readSpec } from '../board';
import { ByteReader, signed } from '../bytes';
import { BadFile, refuse } from '../error';
import { middleOfCell } from '../../engine/grid-point';
import {
  MOUSE_CODES,
  MouseLog,
  MouseLogEvent,
  RETRY_MODE,
  checkEventCount,
  modeFromNumber,
} from '../mouse-log';
import { decodeText } from '../encoding';
import { likelyDate } from '../file-date';
import { latin1 } from '../text';

const SIGNATURE = '*rmv';
/** Version 1 measures from the window's corner. */
const GRID_IN_WINDOW = { x: 12, y: 56 };
const CODE = { timestamp: 0, lastMouse: 7, lost: 15, other: 17, smallMove: 28 };

type Sections = Record<
  'program' | 'player' | 'board' | 'flags' | 'properties' | 'events',
  Uint8Array
>;

export function isRmv(bytes: Uint8Array): boolean {
  return latin1(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

export function readRmv(bytes: Uint8Array): MouseLog {
  const reader = new ByteReader(bytes, SIGNATURE.length);
  const version = reader.u16();
  if (version !== 1 && version !== 2) refuse({ cause: 'unknown-version' });
  const sections = readSections(reader, version);

  const [marks = 0, , mode = 0, , utf8 = 0, , squareSize = 0] = sections.properties;
  const cellSize = version === 1 ? PATH_UNITS_PER_CELL : squareSize;
  if (!cellSize) refuse({ cause: 'damaged', part: 'header' });
  const encoding = version === 1 && utf8 ? 'utf-8' : undefined;
  const board = within(sections.board, 'board', (section) => {
    section.skip(4); // when it was dealt
    return readMines(section, readSpec(section), COL_ROW);
  });
  const flags = within(sections.flags, 'board', (section) => readFlags(section, board, cellSize));
  return {
    board,
    questionMarks: marks > 0,
    cellSize,
    mode: modeFromNumber(mode),
    isRetry: mode === RETRY_MODE,
    startedAt: likelyDate(new ByteReader(sections.board).u32() * 1000),
    events: flags.concat(within(sections.events, 'events', (it) => readEvents(it, version))),
    player: decodeText(within(sections.player, 'header', readName), encoding),
    program: decodeText(sections.program, encoding).split(/ (?:Copyright|\(c\))/)[0],
  };
}

function readSections(reader: ByteReader, version: number): Sections {
  // The clone's id and version, and a file size that version 2 gets wrong by two bytes.
  reader.skip(version === 1 ? 4 : 6);
  const result = version === 1 ? reader.u16() : 0;
  const [program, player, board, flags, properties] = Array.from({ length: 5 }, () => reader.u16());
  const extensions = version === 2 ? reader.u16() : 0;
  const [events, checksum] = [reader.u32(), reader.u16()];
  const takeAfter = (skipped: number, length: number): Uint8Array =>
    reader.take(skipped + length).subarray(skipped);
  const sections = {
    program: takeAfter(result, program),
    player: reader.take(player),
    board: reader.take(board),
    flags: reader.take(flags),
    properties: reader.take(properties),
    events: takeAfter(extensions, events),
  };
  reader.skip(checksum);
  return sections;
}

/** The file is whole by now, so a section that runs out is damaged and not cut short. */
function within<T>(
  section: Uint8Array,
  part: 'header' | 'board' | 'events',
  read: (reader: ByteReader) => T,
): T {
  const result = attempt(BadFile, () => read(new ByteReader(section)));
  if ('value' in result) return result.value;
  return refuse(result.error.cause === 'cut-short' ? { cause: 'damaged', part } : result.error);
}

/** The full name, or failing that the nickname. */
function readName(reader: ByteReader): Uint8Array {
  const fields = Array.from({ length: Math.min(reader.u16(), 2) }, () => reader.take(reader.u8()));
  return fields.find((field) => field.length) ?? new Uint8Array();
}

function readFlags(reader: ByteReader, size: Size, cellSize: number): MouseLogEvent[] {
  return Array.from({ length: reader.remaining ? reader.u16() : 0 }, () => ({
    code: 'flag',
    ms: 0,
    ...middleOfCell(size, readCell(reader, size, COL_ROW), cellSize),
  }));
}

function readEvents(reader: ByteReader, version: number): MouseLogEvent[] {
  const origin = version === 1 ? GRID_IN_WINDOW : { x: 0, y: 0 };
  const events: MouseLogEvent[] = [];
  let [ms, x, y] = [0, 0, 0];
  for (let code = reader.u8(); code < CODE.lost || code > CODE.other; code = reader.u8()) {
    if (code === CODE.timestamp && version === 1) reader.skip(4);
    else if (code >= 1 && code <= CODE.lastMouse) {
      ms = reader.u24();
      reader.skip(1); // held buttons
      x = reader.i16() - origin.x;
      y = reader.i16() - origin.y;
      events.push({ code: MOUSE_CODES[code - 1], ms, x, y });
    } else if (code === CODE.smallMove && version === 2) {
      ms += reader.u8();
      const step = reader.u8();
      x += signed(step >> 4, 4);
      y += signed(step, 4);
      events.push({ code: 'mv', ms, x, y });
    } else if (code >= 9 && code <= 27)
      reader.skip(2); // a cell's change, which the engine redoes
    else refuse({ cause: 'damaged', part: 'events' });
    checkEventCount(events.length);
  }
  // Recording starts with the first release, so its press is absent.
  const first = events.findIndex(({ code }) => code === 'lc' || code === 'lr');
  if (events[first]?.code === 'lr') events.splice(first, 0, { ...events[first], code: 'lc' });
  return events;
}
