import { readFileSync, statSync } from 'node:fs';
import { Result } from '../app/core/result';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'There is no permission to read this file.',
};

/** A file's bytes, or why they can't be had. A file past the limit is refused unread. */
export function readInput(path: string, maxMiB: number): Result<Uint8Array, string> {
  try {
    if (statSync(path).size > maxMiB * 2 ** 20) {
      return { error: `The file is larger than the limit of ${maxMiB} MiB.` };
    }
    return { value: readFileSync(path) };
  } catch (failure) {
    const { code = '', message } = failure as NodeJS.ErrnoException;
    return { error: CAUSES[code] ?? message };
  }
}
