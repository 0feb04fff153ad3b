import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { HEAD_SIZE, replaysIn, sizeLimitOf } from '../../app/core/formats/archive/replays-in';
import { ReplayFile } from '../../app/core/formats/replay-file';
import { Result } from '../../app/core/result';
import { readInput } from './read-input';
import { describeReplayError } from './stats-errors';

interface NamedReplay {
  /** For a game in an archive, the archive's path and then the game's name. */
  readonly file: string;
  readonly read: Result<ReplayFile, string>;
}

/** The replay that each file is, or those in a zip or an EVFS set. */
export async function* readReplays(files: readonly string[]): AsyncGenerator<NamedReplay> {
  for (const file of files) yield* replaysOf(file);
}

async function* replaysOf(file: string): AsyncGenerator<NamedReplay> {
  const input = await readInput(file, sizeLimitOf(await headOf(file)));
  if ('error' in input) {
    yield { file, read: input };
    return;
  }
  for (const { path, read } of replaysIn(input.value)) {
    yield {
      file: [file, ...path].join('/'),
      read: 'error' in read ? { error: describeReplayError(read.error) } : read,
    };
  }
}

/** Empty for a pipe, which can be read only once, and for a file whose fault `readInput` tells. */
async function headOf(file: string): Promise<Uint8Array> {
  const none = new Uint8Array();
  if (!(await stat(file).catch(() => undefined))?.isFile()) return none;
  return buffer(createReadStream(file, { end: HEAD_SIZE })).catch(() => none);
}
