// Apart from the builders, which the browser tests import: Playwright can't load the detector.
import { ReplayError, ReplayFile, readReplay } from '../app/core/formats/read';

export function recordingOf(bytes: ArrayLike<number>): ReplayFile {
  const read = readReplay(Uint8Array.from(bytes));
  if ('error' in read) throw new Error(`The file was refused: ${JSON.stringify(read.error)}`);
  return read.value;
}

export function errorOf(bytes: ArrayLike<number>): ReplayError | undefined {
  const read = readReplay(Uint8Array.from(bytes));
  return 'error' in read ? read.error : undefined;
}
