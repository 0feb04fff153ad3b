import * as v from 'valibot';
import { Game, Rules } from '../engine/game';
import { BoardSpec, Dealing, dealingKey } from '../engine/levels';
import { Address } from './addresses';
import { Later } from './job';

/** Ways to play a board whose mines could be known beforehand. */
export const KNOWN_BOARDS = ['link', 'seed', 'daily', 'retry', 'practice', 'file', 'race'] as const;
export type KnownBoard = (typeof KNOWN_BOARDS)[number];

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const daySchema = v.pipe(v.string(), v.isoDate());

/** The game that a race is run against. `key` tells its link from any other. */
export const rivalSchema = v.object({ name: v.string(), timeMs: countSchema, key: v.string() });
export type Rival = Readonly<v.InferOutput<typeof rivalSchema>>;

/** What a page asks for beside the source. An option that is absent comes from the settings. */
export interface GameOptions extends Partial<Dealing> {
  readonly spec: BoardSpec;
  readonly marks?: boolean;
  /** An earlier game, to play on from its moves. */
  readonly log?: Game;
}

/** What a finished game's summary keeps of its source. */
export interface SourceFacts {
  /** The date of a daily board, as YYYY-MM-DD. */
  readonly daily?: string;
  readonly rival?: Rival;
}

export interface GivenBoard<Source> {
  /** The mines in hex. */
  readonly layout: string;
  /** A cell to mark as the one to start from. */
  readonly start?: number;
  /** The source, with whatever was learnt in making the board. */
  readonly source?: Source;
}

/** Where a game comes from, and all that follows from that. */
export interface SourceVariant<Source> {
  /** What is stored with an unfinished game. */
  readonly schema: v.GenericSchema<Source>;
  /** Games of one slot stand in for each other: a link resumes the latest. It is stored. */
  slot(source: Source & GameOptions, dealing: Dealing): string;
  /** The link that resumes a game. */
  address(source: Source, rules: Rules): Address;
  /** What a link must say too while a game is under way, to lead to the same board later. */
  pinnedQuery?(source: Source): Readonly<Record<string, string>>;
  /** The key of the game's name, which also gets the board's as `board`. */
  title?(source: Source, spec: BoardSpec): { key: string; params?: Record<string, string> };

  dealing(options: GameOptions, preferred: Dealing): Dealing;
  /** Without it, the mode lays the mines at the first click. */
  board?(source: Source & GameOptions, today: string): Later<GivenBoard<Source>>;
  /** What the mode deals from. Without it, each game has its own. */
  seed?(source: Source): string;

  /** With `marked-cell`, any first click opens the board's start. */
  readonly firstMove: 'any-cell' | 'marked-cell';
  readonly restart: 'deal-again' | 'same-mines';

  /** Why its games are not ranked, if they aren't. */
  readonly known?: KnownBoard;
  /** Whether a later try counts as the first does. Otherwise it is practice. */
  readonly countsRepeats?: boolean;
  facts?(source: Source): SourceFacts;
}

export const slotOfSize = ({ rows, cols, mines }: BoardSpec, dealing: Dealing): string =>
  `${dealingKey(dealing)} ${rows}x${cols} ${mines}`;

/** The mode and grade that a link names, or else the player's. */
export function linkedDealing({ mode, logic }: GameOptions, preferred: Dealing): Dealing {
  return mode ? { mode, ...(logic && { logic }) } : preferred;
}
