import * as v from 'valibot';
import { Dealing } from '../engine/levels';
import { GameSource, Source, sourceSchema, variantOf } from './source-table';
import { KnownBoard } from './source-variant';

/** When and as what a game's first cell was opened. */
export interface Beginning {
  /** Milliseconds since 1970. */
  readonly startedAt?: number;
  /** The player's own date, as YYYY-MM-DD. */
  readonly startedDay?: string;
  /** The game's id then. One that Undo brings back gets a new id, and is still the same try. */
  readonly tryId?: string;
}

/** What a game keeps of where it came from, in play and in storage. */
export interface Origin extends Beginning {
  readonly source: Source;
  /** The key that finds it in storage. Nothing is read back out of it. */
  readonly slot: string;
  /** The source's, unless the game is a retry or was taken back. */
  readonly known?: KnownBoard;
  /** A marked cell to start from. */
  readonly start?: number;
}

export const dealingOf = (source: GameSource, preferred: Dealing): Dealing =>
  variantOf(source).dealing(source, preferred);

export function originOf(source: GameSource, preferred: Dealing): Origin {
  const variant = variantOf(source);
  const slot = variant.slot(source, dealingOf(source, preferred));
  return { source: v.parse(sourceSchema, source), slot, known: variant.known };
}

/** Whether the first click lays the mines, so that the player picks the size and the mode. */
export const dealsOnClick = (source: Source): boolean => !variantOf(source).board;

/** Whether each game is on new mines, and so may be ranked. */
export const dealsUnseen = (source: Source): boolean => !variantOf(source).known;

/** Whether the player has seen this board's mines before. */
export const isPractice = ({ known }: Pick<Origin, 'known'>): boolean =>
  known === 'retry' || known === 'practice' || known === 'file';

/** Whether every move is the player's own, so that the game belongs in their history. */
export const isOwnGame = ({ known }: Origin): boolean => known !== 'file';

/** A link that gives its mines, as practice on them. Any other source stays as it is. */
export const asPractice = (source: GameSource): GameSource =>
  'layout' in source ? { ...source, kind: 'practice' } : source;
