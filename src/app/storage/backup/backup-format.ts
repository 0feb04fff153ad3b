import * as v from 'valibot';
import { Refusal } from '../../core/result';
import { GameLog, GameSummary, logSchema, summarySchema } from '../schema';

export const BACKUP_FORMAT = 'minesweeper-backup';
export const BACKUP_VERSION = 1;

/** Finished and unfinished together. */
export const MAX_BACKUP_GAMES = 1_000_000;
/** A file is never held whole, so its size has no limit. One game is. */
export const MAX_ENTRY_MIB = 64;

export interface BackupGame {
  readonly summary: GameSummary;
  /** Absent where storage had lost it. */
  readonly log?: GameLog;
}

export const backupGameSchema: v.GenericSchema<unknown, BackupGame> = v.pipe(
  v.object({ summary: summarySchema, log: v.optional(logSchema) }),
  v.check(({ summary, log }) => !log || log.id === summary.id),
);

/** Why a backup was not written or not imported: codes and figures, for the page to put in words. */
export type BackupError =
  | { readonly cause: 'empty' | 'foreign' | 'cut-short' | 'newer' | 'encoding' }
  | { readonly cause: 'not-json' | 'damaged-header' | 'damaged-settings' }
  | { readonly cause: 'damaged-game' | 'damaged-save'; /** From 1. */ readonly place: number }
  | { readonly cause: 'too-many' | 'entry-too-large'; readonly limit: number }
  | { readonly cause: 'unreadable' | 'storage' | 'cancelled' };

export class BackupRefusal extends Refusal<BackupError> {}

/** Abandons a backup from however deep in the work. */
export function refuse(error: BackupError): never {
  throw new BackupRefusal(error);
}

/** How a caller follows and stops long work. */
export interface ProgressOptions {
  readonly signal?: AbortSignal;
  /** A share of the work from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}
