import { refuse } from './challenge';

/** base64url. */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const LETTER_BITS = 6;
/** Any number of this width is exact in a double. */
const MAX_WIDTH = 52;

export const widthOf = (value: number): number => value.toString(2).length;

/** A number as `0`s and `1`s, the highest first. */
export function fixed(value: number, width: number): string {
  if (value >= 2 ** width) throw new RangeError(`${value} does not fit in ${width} bits.`);
  return value.toString(2).padStart(width, '0');
}

/** The exponential Golomb code: `order + 1` bits below 2 ^ order, and two more for each doubling. */
export function golomb(value: number, order = 0): string {
  const digits = (value + 2 ** order).toString(2);
  return '0'.repeat(digits.length - order - 1) + digits;
}

export function lettersOf(bits: string): string {
  return bits.replace(/.{1,6}/g, (six) => ALPHABET[parseInt(six.padEnd(LETTER_BITS, '0'), 2)]);
}

/** Reads what `fixed` and `golomb` wrote. Reading past the end refuses the link as damaged. */
export class BitReader {
  private readonly bits: string;
  private offset = 0;

  constructor(letters: string) {
    this.bits = letters.replace(/./g, (letter) => fixed(ALPHABET.indexOf(letter), LETTER_BITS));
  }

  fixed(width: number): number {
    if (width > MAX_WIDTH || this.offset + width > this.bits.length) refuse('damaged');
    return parseInt(this.bits.slice(this.offset, (this.offset += width)), 2);
  }

  golomb(order = 0): number {
    const zeros = this.bits.indexOf('1', this.offset) - this.offset;
    if (zeros < 0) refuse('damaged');
    this.offset += zeros;
    return this.fixed(zeros + order + 1) - 2 ** order;
  }

  /** It grows as it reads, so a false count costs nothing. */
  list<T>(count: number, read: () => T): T[] {
    const items: T[] = [];
    while (items.length < count) items.push(read());
    return items;
  }
}
