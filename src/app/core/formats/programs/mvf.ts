// Minesweeper Clone's format from version 0.97 on, whose samples have their bits shuffled.
import { readMines, readSpec } from '../board';
import { ByteReader } from '../bytes';
import { refuse } from '../error';
import { Sample, bitOrder, eventsOfSamples } from './mvf-samples';
import { MouseLog, checkEventCount } from '../mouse-log';
import { decodeText } from '../encoding';
import { localDate } from '../file-date';
import { latin1 } from '../text';

const YEAR_DIGIT_OFFSET = 27;
const RETRY_MODE = 3;
const CHEAT_MODE = 4;

/** Returns the next `width` bits of a sample, lowest first. */
type NextBits = (width: number) => number;

interface Kind {
  readonly name: string;
  readonly dataOffset: number;
  /** The time, and in 0.97 five counts after it. */
  readonly scoreSize: number;
  readonly sampleSize: number;
  readonly readPlaceAndTime: (next: NextBits) => Pick<Sample, 'x' | 'y' | 'ms'>;
}

const V097: Kind = {
  name: '0.97',
  dataOffset: 74,
  scoreSize: 13,
  sampleSize: 5,
  readPlaceAndTime: (next) => ({ y: next(9), x: next(9), ms: next(7) * 10 + next(10) * 1000 }),
};

const V2006: Kind = {
  name: '2006',
  dataOffset: 71,
  scoreSize: 3,
  sampleSize: 6,
  readPlaceAndTime: (next) => ({ y: next(11) - 32, x: next(11) - 32, ms: next(22) }),
};

/** By the last digit of the copyright's year. 8 is a player's patch of 0.97. */
const KINDS: Readonly<Partial<Record<string, Kind>>> = {
  5: V097,
  6: V2006,
  7: { ...V2006, name: '2007' },
  8: V097,
};

/** Another patch of 0.97 starts with zeros where the titles were. */
const UNTITLED: Kind = { ...V097, dataOffset: 7 };

export function isMvf(bytes: Uint8Array): boolean {
  return (bytes[0] === 0x11 && bytes[1] === 0x4d) || isUntitled(bytes);
}

function isUntitled(bytes: Uint8Array): boolean {
  const [month, day, century, , hour, , , level] = bytes.subarray(UNTITLED.dataOffset);
  const isDated = month >= 1 && month <= 12 && day <= 31 && century === 2000 >> 8 && hour < 24;
  return bytes[0] === 0 && bytes[1] === 0 && isDated && level >= 1 && level <= 5;
}

export function readMvf(bytes: Uint8Array): MouseLog {
  const kind = isUntitled(bytes)
    ? UNTITLED
    : KINDS[latin1(new ByteReader(bytes, YEAR_DIGIT_OFFSET).take(1))];
  if (!kind) refuse({ cause: 'unknown-version' });
  const reader = new ByteReader(bytes, kind.dataOffset);
  const [month, day, year] = [reader.u8(), reader.u8(), reader.u16()];
  const endedAt = localDate([year, month, day, ...reader.take(3)]);
  reader.skip(1); // level
  const mode = reader.u8();
  if (mode === CHEAT_MODE) refuse({ cause: 'other-rules', rules: 'cheat' });
  reader.skip(kind.scoreSize);
  return {
    questionMarks: reader.u8() > 0,
    board: readMines(reader, readSpec(reader), { first: 'col', from: 1 }),
    player: decodeText(reader.take(reader.u8())),
    events: eventsOfSamples(readSamples(reader, kind)),
    program: `Minesweeper Clone ${kind.name}`,
    isRetry: mode === RETRY_MODE,
    endedAt,
  };
}

function readSamples(reader: ByteReader, { sampleSize, readPlaceAndTime }: Kind): Sample[] {
  const order = bitOrder(reader.u16(), sampleSize);
  const length = reader.u24();
  checkEventCount(length);
  const data = reader.take(length * sampleSize);
  let bitsRead = 0;
  let first = 0;
  const next: NextBits = (width) => {
    let value = 0;
    for (let bit = 0; bit < width; bit++) {
      const place = order[bitsRead++];
      value |= ((data[first + (place >> 3)] >> (place & 7)) & 1) << bit;
    }
    return value;
  };
  return Array.from({ length }, (_, index) => {
    first = index * sampleSize;
    bitsRead = 0;
    return { right: next(1), middle: next(1), left: next(1), ...readPlaceAndTime(next) };
  });
}
