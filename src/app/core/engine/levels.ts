import { MAX_SIDE, Size, cellCount } from './grid';

export interface BoardSpec extends Size {
  readonly mines: number;
}

export const LEVEL_NAMES = ['beginner', 'intermediate', 'expert'] as const;
export type Level = (typeof LEVEL_NAMES)[number];

export const LEVELS: Readonly<Record<Level, BoardSpec>> = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
};

export const LOGIC_LEVELS = ['easy', 'medium', 'hard'] as const;
/** How hard the reasoning on a no-guess board is. */
export type Logic = (typeof LOGIC_LEVELS)[number];

/** Each has its rules in core/variants. */
export type Mode = 'classic' | 'opening' | 'fair' | 'strict' | 'no-guess';

/** How the mines are laid. Only the no-guess mode has a `logic`, and without one any grade will do. */
export interface Dealing {
  readonly mode: Mode;
  readonly logic?: Logic;
}

export type DealingKey = Mode | `no-guess/${Logic}`;

/** Games with the same key share a leaderboard, a name, and a slot for the unfinished one. */
export function dealingKey({ mode, logic }: Dealing): DealingKey {
  return logic ? `no-guess/${logic}` : mode;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export const CUSTOM_SIDE: Range = { min: 9, max: 30 };
/** A custom board's side where the player has lifted the limits. */
export const LIFTED_SIDE: Range = { min: 5, max: MAX_SIDE };

export const isPastLimits = ({ rows, cols }: Size): boolean =>
  Math.min(rows, cols) < CUSTOM_SIDE.min || Math.max(rows, cols) > CUSTOM_SIDE.max;

export function customMineRange(size: Size): Range {
  return { min: 1, max: cellCount(size) - 1 };
}

export const isSameSpec = (a: BoardSpec, b: BoardSpec): boolean =>
  a.rows === b.rows && a.cols === b.cols && a.mines === b.mines;

/** The level that has exactly this size and mine count. */
export function levelOf(spec: BoardSpec): Level | 'custom' {
  return LEVEL_NAMES.find((level) => isSameSpec(LEVELS[level], spec)) ?? 'custom';
}
