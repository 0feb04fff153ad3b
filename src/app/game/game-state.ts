import { Layout } from '../core/engine/layout';
import { CellMove } from '../core/engine/move';
import { Job } from '../core/variants/job';
import { GameSource } from '../core/variants/source-table';
import { LiveGame } from './live-game';

/** Why a game is starting. A page that has only just loaded keeps the browser's own focus. */
export type StartCause = 'page-load' | 'navigation' | 'restart';

/** Which of a source's games to show. Without any, it is this tab's own or else the latest. */
export interface GameChoice {
  /** The unfinished game to prefer. */
  readonly id?: string;
  /** A finished game to show again. */
  readonly ended?: LiveGame;
  /** Deals a new game, and leaves the unfinished ones where they are. */
  readonly fresh?: boolean;
}

export interface LoadRequest extends GameChoice {
  readonly source: GameSource;
  readonly cause: StartCause;
}

/** A move as the player made it. */
export interface TimedMove {
  readonly move: CellMove;
  readonly timeStamp: number;
  /** The calendar's time, for a move that may be the first. */
  readonly date: Date;
  readonly around?: FlagAround;
}

/** The mode's work on the mines, and the moves that wait for it. The first of them asked for it. */
export interface Wait {
  readonly request: Job<Layout | undefined>;
  readonly moves: readonly TimedMove[];
}

/** Only a `live` game takes moves. */
export type GameState =
  | { readonly phase: 'idle' }
  | ({ readonly source: GameSource } & (
      | {
          readonly phase: 'loading';
          readonly request: LoadRequest;
          /** The last game stays in sight until the next is ready, which avoids a flash. */
          readonly game?: LiveGame;
        }
      | { readonly phase: 'load-failed' }
      | { readonly phase: 'live' | 'paused'; readonly game: LiveGame; readonly wait?: Wait }
      | { readonly phase: 'none-found' | 'search-failed'; readonly game: LiveGame }
      | {
          readonly phase: 'searching';
          readonly game: LiveGame;
          readonly wait: Wait;
          /** From 0 to 1. */
          readonly progress: number;
        }
    ));

export const gameIn = (state: GameState): LiveGame | undefined =>
  'game' in state ? state.game : undefined;

export const sourceIn = (state: GameState): GameSource | undefined =>
  'source' in state ? state.source : undefined;

/** What the state is waiting for. */
export function requestIn(state: GameState): LoadRequest | Wait['request'] | undefined {
  if (state.phase === 'loading') return state.request;
  return 'wait' in state ? state.wait?.request : undefined;
}

/** The marks that one press on a number makes. Each is a move of its own. */
export interface FlagAround {
  readonly cell: number;
  readonly marks: readonly CellMove[];
}

export type GameEvent = { readonly game: LiveGame } &
  /** `restored` is a saved game coming back, paused if its clock had started. */
  (
    | { readonly type: 'started' | 'restored'; readonly cause: StartCause }
    | { readonly type: 'moved'; readonly move: CellMove; readonly around?: FlagAround }
    | { readonly type: 'paused' | 'resumed' | 'noted' | 'ticked' | 'search-ended' }
    /** A game that is `left` may be resumed later. One that is `discarded` made way for a new one. */
    | { readonly type: 'left' | 'discarded' }
    /** Once for a begun game that was discarded, when Undo can't bring it back. Needs `withUndo`. */
    | { readonly type: 'abandoned' }
  );
