import { durationOf } from '../engine/game';
import { Result, attempt } from '../result';
import { isAvf, readAvf, startsLikeAvf } from './programs/avf';
import { BadFile, ReplayError } from './error';
import { isEvf, readEvf } from './programs/evf';
import { isMbf, readMbf, startsLikeMbf } from './programs/mbf';
import { isMvf, readMvf } from './programs/mvf';
import { isEarlyMvf, readEarlyMvf } from './programs/mvf-early';
import { playMouseLog } from './play-mouse-log';
import { isRawvf, readRawvf } from './programs/rawvf';
import { MAX_REPLAY_MIB, ReplayFile, ReplayFormat } from './replay-file';
import { isRmv, readRmv } from './programs/rmv';
import { MouseLog } from './mouse-log';
import { oneLine } from './text';

export type { ReplayFile, ReplayError };

const MAX_NAME_LENGTH = 200;

type Reader = readonly [
  format: ReplayFormat,
  recognises: (bytes: Uint8Array) => boolean,
  read: (bytes: Uint8Array) => MouseLog,
];

/** The surest signs come first. The last two are there to call a cut file by its name. */
const READERS: readonly Reader[] = [
  ['rmv', isRmv, readRmv],
  ['mbf', isMbf, readMbf],
  ['mvf', isMvf, readMvf],
  ['avf', isAvf, readAvf],
  ['rawvf', isRawvf, readRawvf],
  ['mvf', isEarlyMvf, readEarlyMvf],
  ['evf', isEvf, readEvf],
  ['avf', startsLikeAvf, readAvf],
  ['mbf', startsLikeMbf, readMbf],
];

/** Reads a replay or a board of any format, which it tells by content. */
export function readReplay(bytes: Uint8Array): Result<ReplayFile, ReplayError> {
  if (!bytes.length) return { error: { cause: 'empty' } };
  if (bytes.length > MAX_REPLAY_MIB * 2 ** 20) {
    return { error: { cause: 'file-too-large', limitMiB: MAX_REPLAY_MIB } };
  }
  const reader = READERS.find(([, recognises]) => recognises(bytes));
  if (!reader) return { error: { cause: 'unknown-format' } };
  const [format, , read] = reader;
  const result = attempt(BadFile, () => {
    const log = read(bytes);
    const names = { player: cleanName(log.player), program: cleanName(log.program) };
    const played = playMouseLog(log, idOf(bytes));
    const endedAt = log.endedAt ?? (log.startedAt && log.startedAt + durationOf(played.game));
    return { format, ...played, ...names, endedAt, isRetry: log.isRetry };
  });
  return 'value' in result ? result : { error: { ...result.error, format } };
}

function cleanName(name = ''): string | undefined {
  return oneLine(name.slice(0, MAX_NAME_LENGTH)) || undefined;
}

/** An FNV-1a hash, so that each file's game has an id of its own, and none that a played one has. */
function idOf(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < bytes.length; index++)
    hash = Math.imul(hash ^ bytes[index], 0x01000193);
  return `file-${(hash >>> 0).toString(16)}`;
}
