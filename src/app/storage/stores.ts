// The database's stores, and their rows as they lie there.
import type { DBSchema, IDBPTransaction, StoreNames } from 'idb';
import type { Game } from '../core/engine/game';
import type {
  GameLog,
  GameSummary,
  ProgressRow,
  SaveHead,
  SavedGame,
} from '../core/records/schema';
import { PackedVersion } from '../core/records/schema';

interface CompactLog extends Pick<Game, 'id' | 'rules' | 'layout'> {
  readonly version: PackedVersion;
  readonly moves: Uint8Array;
  /** Absent where there is none. */
  readonly path?: Uint8Array;
}

/** A row of `logs`. Version 1 stored the log itself. */
export type LogRow = CompactLog | GameLog;

/** How many moves, and how many numbers of the path. */
export type Extent = readonly [moves: number, path: number];

export interface HeadRow extends Omit<SaveHead, 'version'> {
  readonly version: PackedVersion;
  readonly extent: Extent;
  /** Tells a tab whether the parts are still those that it wrote. */
  readonly writer?: string;
}

/** A row of `saves`. Version 1 stored the whole game. */
export type SaveRow = HeadRow | SavedGame;

/** The moves and path from `from` on. It may overlap the part before it. */
interface SavePart {
  readonly version: PackedVersion;
  readonly id: string;
  readonly from: Extent;
  readonly moves: Uint8Array;
  readonly path: Uint8Array;
}

/** What one transaction of an unfinished import added, so that it can be undone. */
export interface ImportStep {
  readonly step: number;
  /** The tab that wrote it, and when. */
  readonly writer: string;
  readonly writtenAt: number;
  readonly summaries: readonly string[];
  readonly logs: readonly string[];
}

export interface Stores extends DBSchema {
  summaries: {
    key: string;
    value: GameSummary;
    indexes: { ranking: [leaderboard: string, timeMs: number, endedAt: number]; daily: string };
  };
  logs: { key: string; value: LogRow };
  saves: { key: string; value: SaveRow; indexes: { slot: string } };
  saveParts: { key: [id: string, from: number[]]; value: SavePart };
  progress: { key: string; value: ProgressRow };
  importSteps: { key: number; value: ImportStep };
}

export type StoreName = StoreNames<Stores>;

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Stores,
  readonly StoreName[],
  Mode
>;
