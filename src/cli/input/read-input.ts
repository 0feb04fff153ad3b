import { createReadStream, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Result } from '../../app/core/result';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'There is no permission to read this file.',
};

/** A file's bytes, or why they can't be had. A file past the limit is refused unread. */
export async function readInput(path: string, maxMiB: number): Promise<Result<Uint8Array, string>> {
  const limit = maxMiB * 2 ** 20;
  const tooLarge = { error: `The file is larger than the limit of ${maxMiB} MiB.` };
  try {
    if (statSync(path).size > limit) return tooLarge;
    // A pipe or a device has no size, so the reading itself stops one byte past the limit.
    const bytes = await buffer(createReadStream(path, { end: limit }));
    return bytes.length > limit ? tooLarge : { value: bytes };
  } catch (failure) {
    const { code = '', message } = failure as NodeJS.ErrnoException;
    return { error: CAUSES[code] ?? message };
  }
}
