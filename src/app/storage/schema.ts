import * as v from 'valibot';
import { GAME_VERSION, Game, PointerPath } from '../core/engine/game';
import { MAX_SIDE, OFF_GRID, cellCount } from '../core/engine/grid';
import { countMines, layoutFromHex } from '../core/engine/layout';
import { BoardSpec, LEVEL_NAMES, Level, MODES, Mode } from '../core/engine/levels';

/** The format of every row below. A change needs a migration and a frozen fixture. */
export const FORMAT_VERSION = GAME_VERSION;

/** Ways to play a board whose mines could be known beforehand. */
const KNOWN_BOARDS = ['link', 'seed', 'daily', 'retry', 'practice', 'file'] as const;
export type KnownBoard = (typeof KNOWN_BOARDS)[number];

const UNRANKED = [...KNOWN_BOARDS, 'hint', 'custom', 'cleared'] as const;
export type Unranked = (typeof UNRANKED)[number];

const LOSSES = ['first-click', 'forced-guess', 'needless-guess', 'provable-mine'] as const;

export type LeaderboardKey = `${Level}/${Mode}`;

/** All that lists and charts need of a finished game, apart from its much larger log. */
export interface GameSummary extends BoardSpec {
  readonly version: typeof FORMAT_VERSION;
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly mode: Mode;
  readonly result: 'won' | 'lost';
  readonly timeMs: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly clicks: number;
  readonly name: string;
  /** On a win that may place: the list that it competes in. */
  readonly leaderboard?: LeaderboardKey;
  /** Why the game could not place, won or lost. */
  readonly unranked?: Unranked;
  /** The date of a daily board, as YYYY-MM-DD. */
  readonly daily?: string;
  /** Absent until the solver has judged the losing move. */
  readonly loss?: (typeof LOSSES)[number];
}

export type Loss = NonNullable<GameSummary['loss']>;

export interface GameLog extends Game {
  readonly path: PointerPath;
}

/** Where a game came from. */
export interface Origin {
  /** Games of one slot stand in for each other: a link resumes the latest of its slot. */
  readonly slot: string;
  readonly known?: KnownBoard;
  /** A marked cell to start from. */
  readonly start?: number;
  readonly daily?: string;
}

/** An unfinished game. */
export interface SavedGame extends GameLog {
  readonly origin: Origin;
  readonly elapsedMs: number;
  readonly savedAt: number;
}

const whole = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const count = whole(0);
const instant = whole(0, 8.64e15);
const day = v.pipe(v.string(), v.isoDate());
const identity = { version: v.literal(FORMAT_VERSION), id: v.pipe(v.string(), v.nonEmpty()) };
const board = {
  rows: whole(1, MAX_SIDE),
  cols: whole(1, MAX_SIDE),
  mines: count,
  mode: v.picklist(MODES),
};

export const summarySchema: v.GenericSchema<GameSummary> = v.object({
  ...identity,
  ...board,
  endedAt: instant,
  result: v.picklist(['won', 'lost']),
  timeMs: count,
  bbbv: count,
  solvedBbbv: count,
  clicks: count,
  name: v.string(),
  leaderboard: v.optional(
    v.picklist(LEVEL_NAMES.flatMap((level) => MODES.map((mode) => `${level}/${mode}` as const))),
  ),
  unranked: v.optional(v.picklist(UNRANKED)),
  daily: v.optional(day),
  loss: v.optional(v.picklist(LOSSES)),
});

const move = v.union([
  v.object({
    kind: v.picklist(['open', 'mark', 'chord']),
    cell: whole(OFF_GRID),
    afterMark: v.optional(v.literal(true)),
    at: count,
  }),
  v.object({ kind: v.picklist(['pause', 'hint']), at: count }),
  v.object({ kind: v.literal('question-marks'), on: v.boolean(), at: count }),
]);

const log = {
  ...identity,
  rules: v.object({ ...board, questionMarks: v.boolean() }),
  layout: v.nullable(v.string()),
  moves: v.array(move),
  path: v.custom<PointerPath>(
    (path) => Array.isArray(path) && path.length % 3 === 0 && path.every(Number.isInteger),
  ),
};

export const logSchema: v.GenericSchema<unknown, GameLog> = v.pipe(
  v.object(log),
  v.check((game) => isPlayable(game)),
);

export const savedGameSchema: v.GenericSchema<unknown, SavedGame> = v.pipe(
  v.object({
    ...log,
    origin: v.object({
      slot: v.string(),
      known: v.optional(v.picklist(KNOWN_BOARDS)),
      start: v.optional(count),
      daily: v.optional(day),
    }),
    elapsedMs: count,
    savedAt: instant,
  }),
  v.check((game) => isPlayable(game)),
);

/** The layout fits the rules, and the moves are on the board and in order. */
function isPlayable({ rules, layout, moves }: Game): boolean {
  const mines = layoutFromHex(rules, layout ?? '');
  return (
    mines !== undefined &&
    countMines(mines) === rules.mines &&
    moves.every(
      (move, index) =>
        move.at >= (moves[index - 1]?.at ?? 0) &&
        !('cell' in move && move.cell >= cellCount(rules)),
    )
  );
}
