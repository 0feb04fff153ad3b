import { statisticsOf } from '../core/engine/statistics/statistics';
import { ReplayError, readReplay } from '../core/formats/read';
import { checkpointsOf } from '../core/engine/timeline';
import type { Replay } from '../features/replay/replay';

export type Parsed = { readonly replay: Replay } | { readonly error: ReplayError };

/** The worker's job. It also does all else that takes a pass over the log. */
export function parseFile(content: ArrayBuffer): Parsed {
  const read = readReplay(new Uint8Array(content));
  if ('error' in read) return read;
  const { recording } = read;
  const [statistics, checkpoints] = [statisticsOf(recording.game), checkpointsOf(recording.game)];
  return { replay: { ...recording, statistics, checkpoints } };
}
