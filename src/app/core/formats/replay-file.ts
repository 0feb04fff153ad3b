import { Game, PointerPath } from '../engine/game';

export type ReplayFormat = 'avf' | 'evf' | 'mbf' | 'mvf' | 'rawvf' | 'rmv';

/** What a replay or board file holds. */
export interface ReplayFile {
  readonly format: ReplayFormat;
  readonly game: Game;
  readonly path: PointerPath;
  /** Measured before the path was cut to whole units, which would add steps to it. */
  readonly pathLength: number | null;
  readonly player?: string;
  readonly program?: string;
  /** The file says that its player had seen the board before. */
  readonly isRetry?: boolean;
  /** Milliseconds since 1970, where the file has a date. */
  readonly endedAt?: number;
}

/** What our own files give as their program. */
export const OWN_PROGRAM = 'Minesweeper for the browser';

export const MAX_REPLAY_MIB = 16;
export const MAX_EVENTS = 1_000_000;
