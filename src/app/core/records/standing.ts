import { groupBy } from 'es-toolkit/array/groupBy';
import { uniqBy } from 'es-toolkit/array/uniqBy';
import { Game, hadHelp } from '../engine/game';
import { GameSummary } from './schema';

/** Something that told the player about a board's mines. */
export interface BoardEvent {
  readonly kind: 'try' | 'hint' | 'sight';
  /** Milliseconds since 1970. */
  readonly at: number;
  /** The try that it was part of, and the id that that game has now. */
  readonly tryId?: string;
  readonly gameId?: string;
}

/** What an honest account of a game must say beside its time. */
export interface Standing {
  /** 1 on the first try. */
  readonly attempt: number;
  /** Whether this try had a hint or the odds, or else one before it. */
  readonly help?: 'now' | 'earlier';
  readonly sawMines: boolean;
}

/** Every other try that was begun before this one ended counts, finished or not. */
export function standingIn(
  events: readonly BoardEvent[],
  game: Game,
  tryId = game.id,
  endedAt = Infinity,
): Standing {
  const others = events.filter((event) => event.tryId !== tryId && event.at <= endedAt);
  const {
    try: tries = [],
    hint,
    sight,
  } = groupBy(others, ({ kind }) => kind) as Partial<Record<BoardEvent['kind'], BoardEvent[]>>;
  return {
    attempt: uniqBy(tries, (event) => event.tryId).length + 1,
    help: hadHelp(game) ? 'now' : hint && 'earlier',
    sawMines: sight !== undefined,
  };
}

/** What a game that has begun tells about its board. `at` is when it began. */
export function eventsOfTry(
  game: Game,
  at: number,
  tryId = game.id,
  isPractice = false,
): BoardEvent[] {
  return [
    { kind: 'try', at, tryId, gameId: game.id },
    ...(hadHelp(game) ? [{ kind: 'hint', at, tryId } as const] : []),
    ...(isPractice ? [{ kind: 'sight', at } as const] : []),
  ];
}

/** The same for a game in the history. */
export function eventsOfSummary(game: Game, summary: GameSummary): BoardEvent[] {
  const { startedAt = summary.endedAt, tryId, unranked } = summary;
  return eventsOfTry(game, startedAt, tryId, unranked === 'practice');
}
