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
}

export const MAX_REPLAY_MIB = 16;
export const MAX_EVENTS = 1_000_000;
