// Minesweeper Clone's format up to 0.96: a board, plain samples, and a trailer that varies.
import { COL_ROW, readMines, readSpec, standardLevel } from '../board';
import { ByteReader } from '../bytes';
import { refuse } from '../error';
import { Sample, eventsOfSamples } from './mvf-samples';
import { MouseLog, checkEventCount } from '../mouse-log';
import { decodeText } from '../encoding';
import { latin1 } from '../text';

const SAMPLE_SIZE = 8;
const TIME_SIZE = 3;

/** Each is a time, a name and a checksum. */
const TRAILERS = [
  { version: '0.96', nameSize: 100, checksumSize: 22, isChecksum: isBetweenZeros },
  { version: '0.76', nameSize: 100, checksumSize: 10, isChecksum: isNumber },
  { version: '0.75', nameSize: 0, checksumSize: 10, isChecksum: isNumber },
];

interface Trailer {
  readonly offset: number;
  readonly version: string;
  readonly name: Uint8Array;
}

/** There is no signature, but these versions saved the standard boards only. */
export function isEarlyMvf(bytes: Uint8Array): boolean {
  if (bytes.length < 4) return false;
  const spec = readSpec(new ByteReader(bytes));
  return standardLevel(spec) >= 0 && bytes.length > 4 + 2 * spec.mines;
}

export function readEarlyMvf(bytes: Uint8Array): MouseLog {
  const reader = new ByteReader(bytes);
  const board = readMines(reader, readSpec(reader), COL_ROW);
  const [marks] = reader.take(2);
  const { offset, version, name } = findTrailer(bytes, reader.offset);
  const score = new ByteReader(bytes, offset);
  const scoreMs = score.u16() * 1000 + score.u8() * 10;
  const samples = readSamples(new ByteReader(reader.take(offset - reader.offset)), scoreMs);
  const last = samples.at(-1);
  // The release that ended the game is absent.
  if (last) samples.push({ ...last, left: 0, right: 0, middle: 0 });
  return {
    board,
    questionMarks: marks > 0,
    events: eventsOfSamples(samples),
    player: decodeText(name),
    program: `Minesweeper Clone ${version} or earlier`,
  };
}

function findTrailer(bytes: Uint8Array, earliest: number): Trailer {
  for (const { version, nameSize, checksumSize, isChecksum } of TRAILERS) {
    const offset = bytes.length - checksumSize - nameSize - TIME_SIZE;
    const name = bytes.subarray(offset + TIME_SIZE, -checksumSize);
    if (offset >= earliest && isChecksum(bytes.subarray(-checksumSize)) && isPaddedText(name)) {
      return { offset, version, name };
    }
  }
  return refuse({ cause: 'cut-short' });
}

function isBetweenZeros(bytes: Uint8Array): boolean {
  return bytes[0] === 0 && bytes.at(-1) === 0;
}

function isNumber(bytes: Uint8Array): boolean {
  return /^\d+$/.test(latin1(bytes));
}

function isPaddedText(bytes: Uint8Array): boolean {
  return bytes.subarray(0, bytes.findLastIndex(Boolean) + 1).every((byte) => byte >= 0x20);
}

function readSamples(reader: ByteReader, scoreMs: number): Sample[] {
  checkEventCount(Math.floor(reader.remaining / SAMPLE_SIZE));
  const samples: Sample[] = [];
  while (reader.remaining >= SAMPLE_SIZE) {
    const ms = reader.u8() * 1000 + reader.u8() * 10;
    if (ms > scoreMs || ms < (samples.at(-1)?.ms ?? 0)) break;
    const buttons = reader.u8();
    const [x, y] = [reader.i16(), reader.i16()];
    reader.skip(1);
    samples.push({ ms, x, y, left: buttons & 1, middle: buttons & 2, right: buttons & 4 });
  }
  return samples;
}
