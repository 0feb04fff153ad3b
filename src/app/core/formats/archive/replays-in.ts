import { Result } from '../../result';
import { ReplayError, ReplayFile, readReplay } from '../read';
import { MAX_REPLAY_MIB } from '../replay-file';
import { ArchiveError, Entry, MAX_ARCHIVE_MIB, wholeFile } from './entry';
import { evfsEntries, isEvfs } from './evfs';
import { isZip, zipEntries } from './zip';

/** Enough of a file's start to tell an archive by. */
export const HEAD_SIZE = 2048;

export interface FoundReplay extends Omit<Entry, 'content'> {
  readonly read: Result<ReplayFile, ArchiveError | ReplayError>;
}

/** The size in MiB past which a file that starts like this is refused unread. */
export function sizeLimitOf(head: Uint8Array): number {
  return isZip(head) || isEvfs(head) ? MAX_ARCHIVE_MIB : MAX_REPLAY_MIB;
}

/** The replay that a file is, or those in a zip or an EVFS set, read one at a time. */
export function* replaysIn(bytes: Uint8Array): Generator<FoundReplay> {
  for (const outer of isZip(bytes) ? zipEntries(bytes) : [wholeFile({ value: bytes })]) {
    for (const { content, ...place } of withSetOpened(outer)) {
      yield { ...place, read: 'error' in content ? content : readEntry(content.value) };
    }
  }
}

function* withSetOpened(outer: Entry): Generator<Entry> {
  if ('error' in outer.content || !isEvfs(outer.content.value)) {
    yield outer;
    return;
  }
  for (const { path, content, share } of evfsEntries(outer.content.value)) {
    const isInZip = outer.path.length > 0;
    yield {
      ...outer,
      path: [...outer.path, ...path],
      content,
      share: isInZip ? outer.share : share,
    };
  }
}

function readEntry(bytes: Uint8Array): FoundReplay['read'] {
  return isZip(bytes) ? { error: { cause: 'zip-in-zip' } } : readReplay(bytes);
}
