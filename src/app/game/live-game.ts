import { apply } from '../core/engine/apply';
import { canOpen } from '../core/engine/cell';
import { Game, durationOf, lastPosition } from '../core/engine/game';
import { Layout, layoutToHex } from '../core/engine/layout';
import { CellMove, NoteMove } from '../core/engine/move';
import { Position, isFinished } from '../core/engine/position';
import { Origin } from '../storage/schema';
import type { View } from '../core/solver/view';

/** The game being played: its log, the board that the log leads to, and its clock. */
export interface Round {
  readonly game: Game;
  readonly position: Position;
  readonly origin: Origin;
  /** The time on the clock when it last stopped. */
  readonly bankedMs: number;
  /** The time stamp at which the clock last started. Absent while it is stopped. */
  readonly runningSince?: number;
}

/** A round with its clock stopped. */
export function roundOf(game: Game, origin: Origin, bankedMs = durationOf(game)): Round {
  return { game, position: lastPosition(game), origin, bankedMs };
}

export function elapsedMs({ game, bankedMs, runningSince }: Round, timeStamp: number): number {
  const running = runningSince === undefined ? 0 : Math.round(timeStamp - runningSince);
  // Two devices' events can arrive out of order, and the log must not go backwards.
  return Math.max(bankedMs, bankedMs + running, durationOf(game));
}

export function needsMines({ position }: Round, { kind, cell }: CellMove): boolean {
  return !position.layout && kind === 'open' && canOpen(position.cells[cell]);
}

export function withMines(round: Round, layout: Layout): Round {
  const game = { ...round.game, layout: layoutToHex(layout) };
  return { ...round, game, position: { ...round.position, layout } };
}

/** Makes and logs a move. The first to open a cell starts the clock, and the last stops it. */
export function withMove(round: Round, move: CellMove | NoteMove, timeStamp: number): Round {
  if (isFinished(round.position)) return round;
  const at = elapsedMs(round, timeStamp);
  const position = apply(round.position, move);
  const game = { ...round.game, moves: [...round.game.moves, { ...move, at }] };
  const next = { ...round, game, position };
  if (isFinished(position) || move.kind === 'pause') {
    return { ...next, bankedMs: at, runningSince: undefined };
  }
  return position.status === round.position.status ? next : withClockRunning(next, timeStamp);
}

export function withClockRunning(round: Round, timeStamp: number): Round {
  return round.position.status === 'playing' ? { ...round, runningSince: timeStamp } : round;
}

/** A position without its mines, which is all that the solver is given. */
export function viewOf({ rows, cols, mines, cells }: Position): View {
  return { rows, cols, mines, cells };
}
