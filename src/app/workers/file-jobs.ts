import { measureGame } from '../core/engine/statistics/figures';
import { checkpointsOf } from '../core/engine/timeline';
import { ArchiveError } from '../core/formats/archive/entry';
import { HEAD_SIZE, replaysIn, sizeLimitOf } from '../core/formats/archive/replays-in';
import { ReplayError } from '../core/formats/error';
import { MAX_REPLAY_MIB } from '../core/formats/replay-file';
import { ImportedGame, importedGame, unpackGame } from '../core/records/imported-game';
import { OnProgress } from './jobs';

/** `unreadable` is a file that has gone; `failed` is our own worker's fault. */
export type FileError = ReplayError | ArchiveError | { readonly cause: 'unreadable' | 'failed' };

export interface OpenedFile {
  readonly name: string;
  readonly game: ImportedGame;
}

export interface RefusedFile {
  readonly name: string;
  readonly error: FileError;
}

/** A zip of thousands would otherwise report each of them. */
const PROGRESS_STEP = 0.01;

export const FILE_JOBS = {
  read: async (file: File, onProgress: OnProgress): Promise<(OpenedFile | RefusedFile)[]> => {
    const content = await contentOf(file).catch((): FileError => ({ cause: 'unreadable' }));
    if ('cause' in content) return [{ name: file.name, error: content }];
    const found: (OpenedFile | RefusedFile)[] = [];
    let reported = 0;
    for (const { path, read, share, modifiedAt = file.lastModified } of replaysIn(content)) {
      const name = [file.name, ...path].join('/');
      found.push(
        'error' in read ? { name, ...read } : { name, game: importedGame(read.value, modifiedAt) },
      );
      if (share >= reported + PROGRESS_STEP) onProgress((reported = share));
    }
    return found;
  },

  /** Also does all else that takes a pass over the log. */
  unpack: (packed: ImportedGame) => {
    const recording = unpackGame(packed);
    const statistics = measureGame(recording.game, recording.pathLength);
    return { ...recording, statistics, checkpoints: checkpointsOf(recording.game) };
  },
};

async function contentOf(file: File): Promise<Uint8Array | FileError> {
  if (file.size > MAX_REPLAY_MIB * 2 ** 20) {
    const limitMiB = sizeLimitOf(new Uint8Array(await file.slice(0, HEAD_SIZE).arrayBuffer()));
    if (file.size > limitMiB * 2 ** 20) return { cause: 'file-too-large', limitMiB };
  }
  return new Uint8Array(await file.arrayBuffer());
}
