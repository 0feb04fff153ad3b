import * as v from 'valibot';
import { BadInput } from '../../core/result';
import {
  GameLog,
  GameSummary,
  SavedGame,
  logSchema,
  savedGameSchema,
  summarySchema,
} from '../../core/records/schema';

export const BACKUP_FORMAT = 'minesweeper-backup';
export const BACKUP_VERSION = 3;

/** Finished and unfinished together. */
export const MAX_BACKUP_GAMES = 1_000_000;
/** A file is never held whole, so its size has no limit. One game is. */
export const MAX_ENTRY_MIB = 64;
/** For a browser that can't write straight to a file, and so holds the backup in memory. */
export const MAX_DOWNLOAD_MB = 1000;
/** Storage packs the steps between numbers, and larger ones would not come back the same. */
const MAX_PACKED = 2 ** 50;

export interface BackupGame {
  readonly summary: GameSummary;
  /** Absent where storage had lost it. */
  readonly log?: GameLog;
}

export const backupGameSchema: v.GenericSchema<unknown, BackupGame> = v.pipe(
  v.object({ summary: summarySchema, log: v.optional(logSchema) }),
  v.check(({ summary, log }) => !log || (log.id === summary.id && canBePacked(log))),
);

export const backupSaveSchema: v.GenericSchema<unknown, SavedGame> = v.pipe(
  savedGameSchema,
  v.check((save) => canBePacked(save)),
);

function canBePacked({ moves, path }: GameLog): boolean {
  return moves.every(({ at }) => at < MAX_PACKED) && path.every((n) => Math.abs(n) < MAX_PACKED);
}

/** Why a backup was not written or not imported: codes and figures, for the page to put in words. */
export type BackupError =
  | { readonly cause: 'empty' | 'foreign' | 'cut-short' | 'newer' | 'encoding' }
  | { readonly cause: 'not-json' | 'damaged-header' | 'damaged-settings' }
  | {
      readonly cause: 'damaged-game' | 'damaged-save' | 'damaged-progress';
      /** From 1. */ readonly entry: number;
    }
  | { readonly cause: 'too-many' | 'entry-too-large' | 'too-large'; readonly limit: number }
  | { readonly cause: 'unreadable' | 'storage' | 'interrupted' | 'cancelled' };

export class BadBackup extends BadInput<BackupError> {}

/** Abandons a backup from however deep in the work. */
export function refuse(error: BackupError): never {
  throw new BadBackup(error);
}

/** How a caller follows and stops long work. */
export interface ProgressOptions {
  readonly signal?: AbortSignal;
  /** A share of the work from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  /** Whether another tab's long job has to end first. */
  readonly onWaiting?: (isWaiting: boolean) => void;
}

export function refuseIfCancelled({ signal }: ProgressOptions): void {
  if (signal?.aborted) refuse({ cause: 'cancelled' });
}
