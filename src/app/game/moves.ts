// The transitions that make a move, with whatever the game's source and mode do before it.
import { FLAG, canOpen } from '../core/engine/cell';
import { Layout } from '../core/engine/layout';
import { Position, flagsAround, isFinished, targetsOf } from '../core/engine/position';
import { Job } from '../core/variants/job';
import { MODE_VARIANTS } from '../core/variants/mode-table';
import { variantOf } from '../core/variants/source-table';
import { localDay } from '../platform/clock';
import { GameState, TimedMove, Wait } from './game-state';
import { LiveGame, withMines, withMove } from './live-game';
import { Change, Transition } from './transitions';
import { CellMove } from '../core/engine/move';

type Playing = Extract<GameState, { phase: 'live' | 'paused' }>;

export type JobAnswer = { readonly progress: number } | Layout | 'none-found' | 'search-failed';

export function play(timed: TimedMove): Transition {
  return (state) => (state.phase === 'live' ? attempt(state, timed) : undefined);
}

/** Gives the waiting moves the answer of the job that they wait for. */
export function answered(request: Wait['request'], answer: JobAnswer, now: number): Transition {
  return (state) => {
    if (!('wait' in state) || state.wait?.request !== request) return undefined;
    const { source, game, wait } = state;
    const [first, ...later] = wait.moves;
    if (typeof answer !== 'string' && 'progress' in answer) {
      return state.phase === 'searching' ? { state: { ...state, ...answer } } : undefined;
    }
    if (state.phase !== 'searching') {
      const layout = typeof answer === 'string' ? undefined : answer;
      return later.reduce(andThen, moved({ phase: state.phase, source, game }, first, layout));
    }
    if (typeof answer === 'string') return { state: { phase: answer, source, game } };
    // The clock starts when the board opens, not at the click that asked for it.
    const change = begin({ phase: 'live', source, game }, { ...first, timeStamp: now }, answer);
    const events = [{ type: 'search-ended', game } as const, ...(change.events ?? [])];
    return { ...change, events, view: { cursor: first.move.cell } };
  };
}

function andThen(change: Change, timed: TimedMove): Change {
  const next = attempt(change.state as Playing, timed);
  return next ? { ...next, events: [...(change.events ?? []), ...(next.events ?? [])] } : change;
}

function attempt(state: Playing, timed: TimedMove): Change | undefined {
  const { source, game, wait } = state;
  const { log, position, origin } = game;
  const { move } = timed;
  if (isFinished(position)) return undefined;
  if (wait) return { state: { ...state, wait: { ...wait, moves: [...wait.moves, timed] } } };

  const mode = MODE_VARIANTS[log.rules.mode];
  const seed = variantOf(origin.source).seed?.(origin.source) ?? origin.tryId ?? log.id;
  if (position.status === 'ready') {
    if (move.kind !== 'open' || !canOpen(position.cells[move.cell])) return moved(state, timed);
    if (position.layout) return begin(state, timed);
    const laid = mode.layMines(log.rules, move.cell, seed);
    if (!laid) return { state: { phase: 'none-found', source, game } };
    if (!(laid instanceof Job)) return begin(state, timed, laid);
    const search = { request: laid, moves: [timed] };
    return { state: { phase: 'searching', source, game, wait: search, progress: 0 } };
  }
  const mayRelay = mode.beforeOpen && !log.rules.isFixed;
  const targets = mayRelay ? cellsOpenedBy(position, move) : [];
  const relaid = targets.length ? mode.beforeOpen?.({ position, targets, seed }) : undefined;
  if (!(relaid instanceof Job)) return moved(state, timed, relaid);
  return { state: { ...state, wait: { request: relaid, moves: [timed] } } };
}

function cellsOpenedBy(position: Position, move: CellMove): number[] {
  const { kind, cell } = move;
  if (kind === 'mark' || !(cell in position.cells)) return [];
  const isReady = kind === 'open' || flagsAround(position, cell) === position.cells[cell];
  return isReady ? targetsOf(position, move) : [];
}

/** Opens the first cell. A game belongs to that day, wherever and whenever it ends. */
function begin(state: Playing, timed: TimedMove, layout?: Layout): Change {
  const { log, position, origin } = state.game;
  const { date, move, timeStamp } = timed;
  const isForced = variantOf(origin.source).firstMove === 'marked-cell';
  const cell = (isForced ? origin.start : undefined) ?? move.cell;
  const began = { startedAt: +date, startedDay: localDay(date), tryId: log.id };
  let game = { ...state.game, origin: { ...origin, ...began } } as LiveGame;
  // A flag on the marked cell would keep every cell shut.
  if (position.cells[cell] === FLAG) game = withMove(game, { kind: 'mark', cell }, timeStamp);
  return moved({ ...state, game }, { ...timed, move: { kind: 'open', cell } }, layout);
}

function moved(state: Playing, timed: TimedMove, layout?: Layout): Change {
  const { timeStamp, around } = timed;
  const { position } = state.game;
  const hitsMine = (mines?: Layout): boolean =>
    cellsOpenedBy(position, timed.move).some((cell) => mines?.[cell]);
  const wasSaved = layout && hitsMine(position.layout) && !hitsMine(layout);
  const move = wasSaved ? { ...timed.move, wasSaved } : timed.move;
  const game = withMove(layout ? withMines(state.game, layout) : state.game, move, timeStamp);
  // A move that waited may end the game during a pause.
  const phase = isFinished(game.position) ? 'live' : state.phase;
  return { state: { ...state, phase, game }, events: [{ type: 'moved', game, move, around }] };
}
