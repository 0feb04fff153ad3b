import { measureGame } from '../core/engine/statistics/figures';
import { checkpointsOf } from '../core/engine/timeline';
import { readReplay } from '../core/formats/read';

export const FILE_JOBS = {
  /** Also does all else that takes a pass over the log. */
  parse: (content: ArrayBuffer) => {
    const read = readReplay(new Uint8Array(content));
    if ('error' in read) return read;
    const recording = read.value;
    const statistics = measureGame(recording.game, recording.pathLength);
    const checkpoints = checkpointsOf(recording.game);
    return { replay: { ...recording, statistics, checkpoints } };
  },
};

export type Parsed = Awaited<ReturnType<typeof FILE_JOBS.parse>>;
