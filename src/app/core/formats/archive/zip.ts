import { attempt, sumBy } from 'es-toolkit';
import { UnzipFileInfo, unzipSync } from 'fflate';
import { decodeText } from '../encoding';
import { MAX_REPLAY_MIB } from '../replay-file';
import { latin1 } from '../text';
import {
  ArchiveError,
  Entry,
  MAX_UNPACKED_MIB,
  MAX_ZIP_FILES,
  isClutter,
  wholeFile,
} from './entry';

const MIB = 2 ** 20;
/** Each batch takes a pass over the zip's directory, and is in memory at once. */
const BATCH = { files: 200, bytes: 8 * MIB };

interface Listed extends UnzipFileInfo {
  /** Its place in the directory, where a name may come twice. */
  readonly index: number;
}

const sizeOf = ({ compression, size, originalSize }: Listed): number =>
  compression ? originalSize : size;
const isTooLarge = (file: Listed): boolean => sizeOf(file) > MAX_REPLAY_MIB * MIB;

/** It starts with a file, or with the directory's end if it has none. */
export function isZip(bytes: Uint8Array): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(latin1(bytes.subarray(0, 4)));
}

/** The limits are checked on the directory, and no file unpacks past the size that it gives. */
export function* zipEntries(zip: Uint8Array): Generator<Entry> {
  const files = filesIn(zip);
  if (!Array.isArray(files)) {
    yield wholeFile({ error: files });
    return;
  }
  let done = 0;
  for (const batch of batchesOf(files)) {
    const contents = unpack(zip, batch);
    for (const [index, { name, mtime }] of batch.entries()) {
      const share = ++done / files.length;
      yield { path: [name], content: contents[index], modifiedAt: mtime.getTime(), share };
    }
  }
}

function filesIn(zip: Uint8Array): Listed[] | ArchiveError {
  const files: Listed[] = [];
  let count = 0;
  const filter = (file: UnzipFileInfo): boolean => {
    const index = count++;
    if (!file.name.endsWith('/') && !isClutter(file.name)) files.push({ ...file, index });
    if (files.length > MAX_ZIP_FILES) throw new RangeError('The rest need not be listed.');
    return false;
  };
  const [failure] = attempt(() => unzipSync(zip, { filter, filenameDecoder: decodeText }));
  if (files.length > MAX_ZIP_FILES) return { cause: 'too-many-files', limit: MAX_ZIP_FILES };
  if (sumBy(files, sizeOf) > MAX_UNPACKED_MIB * MIB) {
    return { cause: 'unpacks-too-large', limit: MAX_UNPACKED_MIB };
  }
  if (failure) return { cause: 'damaged-zip' };
  return files.length ? files : { cause: 'no-files' };
}

function* batchesOf(files: readonly Listed[]): Generator<Listed[]> {
  let batch: Listed[] = [];
  for (const file of files) {
    if (batch.length === BATCH.files || sumBy([...batch, file], sizeOf) > BATCH.bytes) {
      if (batch.length) yield batch;
      batch = [];
    }
    batch.push(file);
  }
  yield batch;
}

/** One bad file fails its whole batch, which is then halved until that file is alone. */
function unpack(zip: Uint8Array, batch: readonly Listed[]): Entry['content'][] {
  if (isTooLarge(batch[0]))
    return [{ error: { cause: 'file-too-large', limitMiB: MAX_REPLAY_MIB } }];
  const wanted = new Set(batch.map(({ index }) => index));
  const names = new Set<string>();
  let index = 0;
  const filter = ({ name }: UnzipFileInfo): boolean => wanted.has(index++) && !!names.add(name);
  const [, files] = attempt(() => unzipSync(zip, { filter }));
  if (files && names.size === batch.length)
    return [...names].map((name) => ({ value: files[name] }));
  if (batch.length === 1) return [{ error: { cause: 'not-unpacked' } }];
  const half = batch.length >> 1;
  return [...unpack(zip, batch.slice(0, half)), ...unpack(zip, batch.slice(half))];
}
