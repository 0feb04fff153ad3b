import * as v from 'valibot';
import { GAME_VERSION, Game, PointerPath, durationOf } from '../engine/game';
import { MAX_SIDE, OFF_GRID, cellCount } from '../engine/grid';
import { countMines, layoutFromHex } from '../engine/layout';
import {
  BoardSpec,
  DealingKey,
  LEVEL_NAMES,
  LOGIC_LEVELS,
  Level,
  Logic,
  Mode,
} from '../engine/levels';
import { GUESSES } from '../solver/review/verdict';
import { isMode } from '../variants/mode-table';
import { Beginning, Origin } from '../variants/origin';
import { sourceSchema } from '../variants/source-table';
import { KNOWN_BOARDS, SourceFacts, daySchema, rivalSchema } from '../variants/source-variant';
import { upgradeSave } from './upgrade-save';
import type { GuessTally } from '../solver/review/judge-game';

/** The format of the database and of new rows. A change needs a reader and a frozen fixture. */
export const FORMAT_VERSION = 3;

/** The versions whose rows are packed as they are now. */
export const packedVersionSchema = v.picklist([2, FORMAT_VERSION]);
export type PackedVersion = v.InferOutput<typeof packedVersionSchema>;

const UNRANKED = [...KNOWN_BOARDS, 'hint', 'custom', 'one-click', 'cleared'] as const;
export type Unranked = (typeof UNRANKED)[number];

const LOSSES = ['first-click', ...GUESSES, 'provable-mine'] as const;

export type LeaderboardKey = `${Level}/${DealingKey}`;

/** All that lists and charts need of a finished game, apart from its much larger log. */
export interface GameSummary extends BoardSpec, Beginning, SourceFacts {
  readonly version: 1 | PackedVersion;
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly mode: Mode;
  readonly logic?: Logic;
  readonly result: 'won' | 'lost' | 'abandoned';
  /** Absent on an older game, until it is read from the log. */
  readonly noFlag?: boolean;
  readonly timeMs: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly clicks: number;
  readonly name: string;
  /** On a game that was added from a replay file: the program that recorded it. */
  readonly program?: string;
  /** On a win that may place: the list that it competes in. */
  readonly leaderboard?: LeaderboardKey;
  /** Why the game could not place, won or lost. */
  readonly unranked?: Unranked;
  /** Absent until the solver has judged the losing move. */
  readonly loss?: (typeof LOSSES)[number];
  /** The format version that judged `loss`. Read it through `lossOf`. */
  readonly judgedBy?: number;
  /** Absent until the solver has reviewed the game. */
  readonly guesses?: GuessTally;
}

export type Loss = NonNullable<GameSummary['loss']>;

/** Before version 3, any guess that passed a safe cell over was needless. It is judged again. */
export const lossOf = ({ loss, judgedBy }: GameSummary): Loss | undefined =>
  loss === 'needless-guess' && !judgedBy ? undefined : loss;

export interface GameLog extends Game {
  readonly path: PointerPath;
}

/** How the player was looking at a game. */
export interface SavedView {
  readonly cursor?: number;
  /** In pixels. */
  readonly scroll?: { readonly left: number; readonly top: number };
  readonly zoom?: number;
  readonly flagMode?: boolean;
}

/** An unfinished game. Its layout is null while it has only flags. */
export interface SavedGame extends GameLog {
  readonly origin: Origin;
  readonly elapsedMs: number;
  readonly savedAt: number;
  readonly view?: SavedView;
  /** On a game that made way for a new one. Undo may bring it back, and no link resumes it. */
  readonly discardedAt?: number;
}

/** All that a list needs of an unfinished game. */
export type SaveHead = Omit<SavedGame, 'moves' | 'path'>;

export interface ProgressRow {
  readonly version: PackedVersion;
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
  readonly data: unknown;
}

const isLeaderboardKey = (key: unknown): boolean => {
  const [level, mode, logic] = typeof key === 'string' ? key.split('/') : [];
  const isGrade = !logic || LOGIC_LEVELS.includes(logic as Logic);
  return LEVEL_NAMES.includes(level as Level) && isMode(mode) && isGrade;
};

const whole = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const count = whole(0);
const instant = whole(0, 8.64e15);
const id = v.pipe(v.string(), v.nonEmpty());
const finite = v.pipe(v.number(), v.finite());
const yes = v.optional(v.literal(true));
const beginning = {
  startedAt: v.optional(instant),
  startedDay: v.optional(daySchema),
  tryId: v.optional(id),
};
const board = {
  rows: whole(1, MAX_SIDE),
  cols: whole(1, MAX_SIDE),
  mines: count,
  mode: v.custom<Mode>(isMode),
  logic: v.optional(v.picklist(LOGIC_LEVELS)),
};

export const summarySchema: v.GenericSchema<GameSummary> = v.object({
  version: v.picklist([1, ...packedVersionSchema.options]),
  id,
  ...board,
  ...beginning,
  endedAt: instant,
  result: v.picklist(['won', 'lost', 'abandoned']),
  noFlag: v.optional(v.boolean()),
  timeMs: count,
  bbbv: count,
  solvedBbbv: count,
  clicks: count,
  name: v.string(),
  program: v.optional(v.string()),
  leaderboard: v.optional(v.custom<LeaderboardKey>(isLeaderboardKey)),
  rival: v.optional(rivalSchema),
  unranked: v.optional(v.picklist(UNRANKED)),
  daily: v.optional(daySchema),
  loss: v.optional(v.picklist(LOSSES)),
  judgedBy: v.optional(count),
  guesses: v.optional(v.object({ made: count, survived: count, expected: finite })),
});

const move = v.union([
  v.object({
    kind: v.picklist(['open', 'mark', 'chord']),
    cell: whole(OFF_GRID),
    afterMark: yes,
    wasSaved: yes,
    at: count,
  }),
  v.object({ kind: v.picklist(['pause', 'hint']), at: count }),
  v.object({ kind: v.literal('question-marks'), on: v.boolean(), at: count }),
]);

const setUp = {
  version: v.literal(GAME_VERSION),
  id,
  rules: v.object({ ...board, isFixed: yes, questionMarks: v.boolean() }),
  layout: v.nullable(v.string()),
};

const log = {
  ...setUp,
  moves: v.array(move),
  path: v.custom<PointerPath>(
    (path) => Array.isArray(path) && path.length % 3 === 0 && path.every(Number.isInteger),
  ),
};

export const logSchema: v.GenericSchema<unknown, GameLog> = v.pipe(
  v.object(log),
  v.check((game) => isPlayable(game)),
);

export const originSchema: v.GenericSchema<Origin> = v.object({
  source: sourceSchema,
  slot: v.string(),
  known: v.optional(v.picklist(KNOWN_BOARDS)),
  start: v.optional(count),
  ...beginning,
});

const head = {
  ...setUp,
  origin: originSchema,
  elapsedMs: count,
  savedAt: instant,
  discardedAt: v.optional(instant),
  view: v.optional(
    v.object({
      cursor: v.optional(count),
      scroll: v.optional(v.object({ left: finite, top: finite })),
      zoom: v.optional(finite),
      flagMode: v.optional(v.boolean()),
    }),
  ),
};

export const saveHeadSchema: v.GenericSchema<unknown, SaveHead> = v.pipe(
  v.unknown(),
  v.transform(upgradeSave),
  v.object(head),
);

export const savedGameSchema: v.GenericSchema<unknown, SavedGame> = v.pipe(
  v.unknown(),
  v.transform(upgradeSave),
  v.object({ ...log, ...head }),
  v.check((game) => isPlayable(game) || isUndealt(game)),
);

export const progressSchema: v.GenericSchema<ProgressRow> = v.object({
  version: packedVersionSchema,
  id,
  updatedAt: instant,
  data: v.unknown(),
});

/** The layout fits the rules, and the moves are on the board and in order. */
function isPlayable(game: Game): boolean {
  const mines = layoutFromHex(game.rules, game.layout ?? '');
  return mines !== undefined && countMines(mines) === game.rules.mines && movesFit(game);
}

/** No cell has opened yet, so the clock has not started. */
function isUndealt(game: Game): boolean {
  const { layout, rules } = game;
  return layout === null && rules.mines < cellCount(rules) && !durationOf(game) && movesFit(game);
}

function movesFit({ rules, moves }: Game): boolean {
  return moves.every(
    (move, index) =>
      move.at >= (moves[index - 1]?.at ?? 0) && !('cell' in move && move.cell >= cellCount(rules)),
  );
}
