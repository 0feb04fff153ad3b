import { apply } from './apply';
import { layoutFromHex } from './layout';
import { BoardSpec, Logic, Mode } from './levels';
import { Move } from './move';
import { Position, startPosition } from './position';

export const GAME_VERSION = 1;

export interface Rules extends BoardSpec {
  readonly mode: Mode;
  readonly logic?: Logic;
  /** The mines of a retry stay where they are, whatever the mode would do. */
  readonly isFixed?: true;
  /** At the start. A later change is a move. */
  readonly questionMarks: boolean;
}

/** All that is needed to play a game again, whatever the generator or the settings are by then. */
export interface Game {
  readonly version: typeof GAME_VERSION;
  readonly id: string;
  readonly rules: Rules;
  /** The mines in hex, as in a link; `null` until they are laid. */
  readonly layout: string | null;
  readonly moves: readonly Move[];
}

/** How many units of a pointer path make a cell's side. */
export const PATH_UNITS_PER_CELL = 16;

/** Whole-number `at, x, y` triples, end to end, from the grid's top left corner. May be empty. */
export type PointerPath = readonly number[];

export function firstPosition({ rules, layout }: Game): Position {
  return startPosition(rules, layout === null ? undefined : layoutFromHex(rules, layout));
}

export function lastPosition(game: Game): Position {
  return game.moves.reduce(apply, firstPosition(game));
}

export const hadHelp = ({ moves }: Game): boolean => moves.some(({ kind }) => kind === 'hint');

/** The clock at the last move, which for a finished game is its time. */
export function durationOf({ moves }: Game): number {
  return moves.at(-1)?.at ?? 0;
}
