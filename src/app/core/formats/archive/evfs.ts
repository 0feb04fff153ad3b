// Metasweeper's set of games: a version, a checksum's length, then named EVF files.
import { attempt } from '../../result';
import { ByteReader } from '../bytes';
import { decodeText } from '../encoding';
import { BadFile } from '../error';
import { isEvf } from '../programs/evf';
import { Entry, wholeFile } from './entry';

const HEADER_SIZE = 3;
const MAX_NAME_SIZE = 1024;

/** It has no signature, so a name, a size and the start of an EVF must follow its header. */
export function isEvfs(bytes: Uint8Array): boolean {
  const nameEnd = bytes.subarray(0, MAX_NAME_SIZE).indexOf(0, HEADER_SIZE);
  const isText = bytes.subarray(HEADER_SIZE, nameEnd).every((byte) => byte >= 0x20);
  return bytes[0] === 0 && nameEnd >= 0 && isText && isEvf(bytes.subarray(nameEnd + 1 + 4));
}

/** A set that is cut short still gives the games before the cut. */
export function* evfsEntries(bytes: Uint8Array): Generator<Entry> {
  const reader = new ByteReader(bytes, 1);
  const checksumSize = reader.u16();
  for (let place = 1; reader.remaining; place++) {
    const read = attempt(BadFile, () => {
      const name = reader.takeUntil(0).subarray(0, MAX_NAME_SIZE);
      const value = reader.take(reader.u32());
      reader.skip(checksumSize);
      return { name, value };
    });
    // No game is empty, but a file whose end was never written is full of zeros.
    if ('error' in read || !read.value.value.length) {
      yield wholeFile({ error: { cause: 'set-cut-short' } });
      return;
    }
    const { name, value } = read.value;
    const path = [decodeText(name) || String(place)];
    yield { path, content: { value }, share: reader.offset / bytes.length };
  }
}
