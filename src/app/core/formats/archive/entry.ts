import { Result } from '../../result';
import { ReplayError } from '../error';

/** For a zip or an EVFS set, which is held in memory while it is read. */
export const MAX_ARCHIVE_MIB = 256;
export const MAX_UNPACKED_MIB = 512;
export const MAX_ZIP_FILES = 20_000;

/** Why a zip or a set, or a file in one, gave no bytes. */
export type ArchiveError =
  | { readonly cause: 'damaged-zip' | 'not-unpacked' | 'zip-in-zip' | 'set-cut-short' | 'no-files' }
  | { readonly cause: 'unpacks-too-large' | 'too-many-files'; readonly limit: number };

/** A file in an archive, or a fault of the archive itself. */
export interface Entry {
  /** The names that lead to it from the outer file. Empty for that file itself. */
  readonly path: readonly string[];
  readonly content: Result<Uint8Array, ArchiveError | ReplayError>;
  /** Milliseconds since 1970. */
  readonly modifiedAt?: number;
  /** How much of the archive has been read with it, from 0 to 1. */
  readonly share: number;
}

export const wholeFile = (content: Entry['content']): Entry => ({ path: [], content, share: 1 });

/** What operating systems leave in folders and zips. No player put it there. */
export const isClutter = (path: string): boolean =>
  /(^|\/)(__MACOSX\/|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i.test(path);
