import type { ScrollZoom } from '../board/cell-zoom';
import { apply } from '../core/engine/apply';
import { Game, durationOf, lastPosition } from '../core/engine/game';
import { Layout, layoutToHex } from '../core/engine/layout';
import { CellMove, NoteMove } from '../core/engine/move';
import { Position, isFinished } from '../core/engine/position';
import { PlayedGame } from '../core/records/summary-of';
import type { View } from '../core/solver/view';
import type { Origin } from '../core/variants/origin';

/** How the player left the board. */
export interface GameView {
  readonly cursor: number;
  readonly flagMode: boolean;
  readonly scrollZoom?: ScrollZoom;
}

/** The game being played: its log, the board that the log leads to, and its clock. */
export interface LiveGame extends PlayedGame {
  /** The pointer's path. It grows in place, because nothing draws it during play. */
  readonly path: number[];
  /** The time on the clock when it last stopped. */
  readonly bankedMs: number;
  /** The time stamp at which the clock last started. Absent while it is stopped. */
  readonly runningSince?: number;
  /** On a game that has left the screen, for when it comes back. */
  readonly view?: GameView;
  /** On a game that Undo may bring back: when it made way, in milliseconds since 1970. */
  readonly discardedAt?: number;
  /** On a finished game that Back or a reload returns to. */
  readonly wasShown?: boolean;
}

/** Returns the game with its clock stopped. */
export function liveGameOf(log: Game, origin: Origin): LiveGame {
  return { log, position: lastPosition(log), origin, path: [], bankedMs: durationOf(log) };
}

export function elapsedMs({ log, bankedMs, runningSince }: LiveGame, timeStamp: number): number {
  const running = runningSince === undefined ? 0 : Math.round(timeStamp - runningSince);
  // Two devices' events can arrive out of order, and the log must not go backwards.
  return Math.max(bankedMs, bankedMs + running, durationOf(log));
}

export function withMines(game: LiveGame, layout: Layout): LiveGame {
  const log = { ...game.log, layout: layoutToHex(layout) };
  return { ...game, log, position: { ...game.position, layout } };
}

/** Makes and logs a move. The first to open a cell starts the clock, and the last stops it. */
export function withMove(game: LiveGame, move: CellMove | NoteMove, timeStamp: number): LiveGame {
  if (isFinished(game.position)) return game;
  const at = elapsedMs(game, timeStamp);
  const position = apply(game.position, move);
  const log = { ...game.log, moves: [...game.log.moves, { ...move, at }] };
  const next = { ...game, log, position };
  if (isFinished(position) || move.kind === 'pause') {
    return { ...next, bankedMs: at, runningSince: undefined };
  }
  return position.status === game.position.status ? next : withClockRunning(next, timeStamp);
}

export function withClockRunning(game: LiveGame, timeStamp: number): LiveGame {
  return game.position.status === 'playing' ? { ...game, runningSince: timeStamp } : game;
}

export function withClockStopped(game: LiveGame, timeStamp: number): LiveGame {
  return game.runningSince === undefined ? game : withMove(game, { kind: 'pause' }, timeStamp);
}

/** Whether there is something to come back to, be it only a flag before the first cell. */
export function isUnderWay({ position, log }: LiveGame): boolean {
  if (position.status !== 'ready') return position.status === 'playing';
  return log.moves.some(({ kind }) => kind === 'mark');
}

/** A position without its mines, which is all that the solver is given. */
export function viewOf({ rows, cols, mines, cells }: Position): View {
  return { rows, cols, mines, cells };
}
