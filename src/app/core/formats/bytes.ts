import { refuse } from './error';

/** Reads big-endian values in turn. Reading past the end refuses the file as cut short. */
export class ByteReader {
  constructor(
    private readonly bytes: Uint8Array,
    public offset = 0,
  ) {}

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  skip(count: number): void {
    if (count > this.remaining) refuse({ cause: 'cut-short' });
    this.offset += count;
  }

  take(count: number): Uint8Array {
    this.skip(count);
    return this.bytes.subarray(this.offset - count, this.offset);
  }

  /** The bytes before the next `end`, which is passed over. */
  takeUntil(end: number): Uint8Array {
    const found = this.bytes.indexOf(end, this.offset);
    if (found < 0) refuse({ cause: 'cut-short' });
    return this.take(found + 1 - this.offset).subarray(0, -1);
  }

  u8(): number {
    this.skip(1);
    return this.bytes[this.offset - 1];
  }

  u16(): number {
    return this.u8() * 0x100 + this.u8();
  }

  u24(): number {
    return this.u16() * 0x100 + this.u8();
  }

  u32(): number {
    return this.u24() * 0x100 + this.u8();
  }

  i16(): number {
    return signed(this.u16(), 16);
  }
}

/** The low `bits` of `value`, as two's complement. */
export function signed(value: number, bits: number): number {
  return (value << (32 - bits)) >> (32 - bits);
}
