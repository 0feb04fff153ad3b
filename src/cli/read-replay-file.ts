import { readReplay } from '../app/core/formats/read';
import { MAX_REPLAY_MIB, ReplayFile } from '../app/core/formats/replay-file';
import { Result } from '../app/core/result';
import { readInput } from './read-input';
import { describeReplayError } from './stats-errors';

/** The game in a file, or why there is none. */
export async function readReplayFile(path: string): Promise<Result<ReplayFile, string>> {
  const input = await readInput(path, MAX_REPLAY_MIB);
  if ('error' in input) return input;
  const read = readReplay(input.value);
  return 'error' in read ? { error: describeReplayError(read.error) } : read;
}
