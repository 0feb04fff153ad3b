import { Mode } from '../engine/levels';
import { Board } from './board';
import { refuse } from './error';
import { MAX_EVENTS } from './replay-file';

/** RAWVF's names: a move, then each button's press (`c`) and release (`r`); `sc` has Shift. */
export const MOUSE_CODES = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc'] as const;
export type MouseCode = (typeof MOUSE_CODES)[number];

export interface MouseLogEvent {
  /** `mt` switches question marks, and `flag` is one that was placed before the recording. */
  readonly code: MouseCode | 'mt' | 'flag';
  /** On the file's own clock. */
  readonly ms: number;
  /** In the file's pixels from the grid's corner, or `NOWHERE`. */
  readonly x: number;
  readonly y: number;
}

/** Off the board, with no record of where. */
export const NOWHERE = -Infinity;

/** What every format comes down to: a board, and what the mouse did over it. */
export interface MouseLog {
  readonly board: Board;
  readonly questionMarks: boolean;
  readonly events: readonly MouseLogEvent[];
  /** A left click on an open number chords. */
  readonly clickChords?: boolean;
  /** Which events trace the pointer, where the places of clicks are made up. All, if absent. */
  readonly pointerPath?: 'moves' | 'none';
  /** Which opens and chords were saved guesses, counting from 1. */
  readonly savedGuesses?: readonly number[];
  /** 16 if absent. */
  readonly cellSize?: number;
  /** Classic if absent. */
  readonly mode?: Mode;
  /** In the mode that the community calls UPK: on a board that the player had seen. */
  readonly isRetry?: boolean;
  readonly player?: string;
  readonly program?: string;
  /** A format gives one or the other, in milliseconds since 1970. */
  readonly startedAt?: number;
  readonly endedAt?: number;
}

export function checkEventCount(count: number): void {
  if (count > MAX_EVENTS) refuse({ cause: 'too-many-events', limit: MAX_EVENTS });
}

/** In the list of modes that EVF and RMV share. */
export const RETRY_MODE = 1;

/** Our nearest mode to one in the list that EVF and RMV share. */
export function modeFromNumber(mode: number): Mode {
  if (mode === 2) refuse({ cause: 'other-rules', rules: 'cheat' });
  if (mode > 10) refuse({ cause: 'other-rules', rules: 'variant' });
  // 7 to 10 forgive a guess by moving mines, so their final boards may well need one.
  return mode === 4 ? 'opening' : mode === 5 || mode === 6 ? 'no-guess' : 'classic';
}
