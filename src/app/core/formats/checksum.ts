import { crc32 } from '@exodus/bytes/crc.js';

export const CHECKSUM_LENGTH = 7;

/** Base 36, so that a link never ends in a sign that a chat app would leave out. */
export const base36 = (value: number, length: number): string =>
  value.toString(36).padStart(length, '0');

export function checksumOf(text: string): string {
  const ascii = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  return base36(crc32(ascii) >>> 0, CHECKSUM_LENGTH);
}
