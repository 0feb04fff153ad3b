// Every way in which a game's state can change, as pure functions. GameStore runs them.
import { canOpen } from '../core/engine/cell';
import { deal } from '../core/engine/deal';
import { Layout } from '../core/engine/layout';
import { CellMove, NoteMove } from '../core/engine/move';
import { isFinished } from '../core/engine/position';
import { seededRandom } from '../core/engine/random';
import { localDay } from '../platform/clock';
import { GameSource, forcedStart } from '../core/variants/origin';
import {
  FlagAround,
  GameEvent,
  GameState,
  LoadRequest,
  SearchRequest,
  StartCause,
} from './game-state';
import {
  GameView,
  LiveGame,
  withClockRunning,
  withClockStopped,
  withMines,
  withMove,
} from './live-game';

interface Change {
  readonly state: GameState;
  readonly events?: readonly GameEvent[];
  readonly view?: Partial<GameView>;
  /** Asks the board to scroll and zoom as `view` says, or else as it does at first. */
  readonly movesSight?: boolean;
}

/** Returns undefined in a state where it does not apply. */
export type Transition = (state: GameState, view: GameView) => Change | undefined;

type InPlay = Extract<GameState, { game: LiveGame }>;

const isInPlay = (state: GameState): state is InPlay =>
  'game' in state && state.phase !== 'loading';

/** The change to a phase that holds only a game, with the event that tells of it. */
function enter(phase: 'live' | 'paused', source: GameSource, event: GameEvent): Change {
  return { state: { phase, source, game: event.game }, events: [event] };
}

function start(source: GameSource, stopped: LiveGame, cause: StartCause, now: number): Change {
  const game = withClockRunning(stopped, now);
  const change = enter('live', source, { type: 'started', game, cause });
  return { ...change, view: { cursor: startCell(game) }, movesSight: cause !== 'restart' };
}

/** Before its first cell a game has no clock to stop and nothing to hide. */
function restore(source: GameSource, game: LiveGame, cause: StartCause): Change {
  const phase = game.position.status === 'playing' ? 'paused' : 'live';
  const change = enter(phase, source, { type: 'restored', game, cause });
  return { ...change, view: game.view ?? { cursor: startCell(game) }, movesSight: true };
}

const putAway = (game: LiveGame, view: GameView, now: number): LiveGame => ({
  ...withClockStopped(game, now),
  view,
});

const startCell = ({ origin }: LiveGame): number => origin.start ?? 0;

const discarding = (game: LiveGame, change: Change): Change => ({
  ...change,
  events: [{ type: 'discarded', game }, ...(change.events ?? [])],
});

function leaving(state: GameState, view: GameView, now: number): GameEvent[] {
  return isInPlay(state) ? [{ type: 'left', game: putAway(state.game, view, now) }] : [];
}

export function open(request: LoadRequest, now: number): Transition {
  return (state, view) => {
    const events = leaving(state, view, now);
    const game = state.phase === 'loading' ? state.game : events.at(0)?.game;
    return { state: { phase: 'loading', source: request.source, request, game }, events };
  };
}

export function close(now: number): Transition {
  return (state, view) => ({ state: { phase: 'idle' }, events: leaving(state, view, now) });
}

/** With neither a `fresh` game nor a `saved` one, the load has failed. */
export function loaded(
  request: LoadRequest,
  { fresh, saved }: { readonly fresh?: LiveGame; readonly saved?: LiveGame },
  now: number,
): Transition {
  return (state) => {
    if (state.phase !== 'loading' || state.request !== request) return undefined;
    const { source, cause } = request;
    if (saved) return restore(source, saved, cause);
    return fresh ? start(source, fresh, cause, now) : { state: { phase: 'load-failed', source } };
  };
}

export function loadAgain(now: number): Transition {
  return (state, view) =>
    state.phase === 'load-failed'
      ? open({ source: state.source, cause: 'navigation' }, now)(state, view)
      : undefined;
}

export function replace(
  next: (source: GameSource, game: LiveGame) => LiveGame,
  now: number,
): Transition {
  return (state, view) => {
    if (!isInPlay(state)) return undefined;
    const { source, game } = state;
    return discarding(putAway(game, view, now), start(source, next(source, game), 'restart', now));
  };
}

/** A discarded game takes the place of the one that followed it in its slot. */
export function bringBack(game: LiveGame, now: number): Transition {
  return (state, view) =>
    isInPlay(state) && state.game.origin.slot === game.origin.slot
      ? discarding(putAway(state.game, view, now), restore(state.source, game, 'restart'))
      : undefined;
}

/** Tells of a game that left the screen earlier, so it changes nothing. */
export function abandon(game: LiveGame): Transition {
  return (state) => ({ state, events: [{ type: 'abandoned', game }] });
}

/** The first move to open a cell lays the mines, or starts the search for a no-guess board. */
export function play(
  move: CellMove,
  timeStamp: number,
  around?: FlagAround,
  date?: Date,
): Transition {
  return (state) => {
    if (state.phase !== 'live' || isFinished(state.game.position)) return undefined;
    const { source, game } = state;
    const { position, origin, log } = game;
    const { kind, cell } = move;
    const isFirst = position.status === 'ready' && kind === 'open' && canOpen(position.cells[cell]);
    if (!isFirst) return moved(source, game, move, timeStamp, around);
    if (position.layout) {
      // A daily belongs to the day of its first cell, wherever and whenever it ends.
      const began = origin.daily && date && { startedAt: +date, startedDay: localDay(date) };
      const begun = began ? { ...game, origin: { ...origin, ...began } } : game;
      return moved(source, begun, { kind, cell: forcedStart(origin) ?? cell }, timeStamp);
    }
    const seed = source.kind === 'seed' ? source.seed : log.id;
    if (log.rules.mode === 'no-guess') {
      const request = { spec: log.rules, cell, seed, logic: log.rules.logic };
      return { state: { phase: 'searching', source, game, request, progress: 0 } };
    }
    const layout = deal(log.rules, log.rules.mode, cell, seededRandom(seed));
    return moved(source, withMines(game, layout), move, timeStamp);
  };
}

function moved(
  source: GameSource,
  game: LiveGame,
  move: CellMove,
  timeStamp: number,
  around?: FlagAround,
): Change {
  return enter('live', source, {
    type: 'moved',
    game: withMove(game, move, timeStamp),
    move,
    around,
  });
}

export type SearchAnswer = { readonly progress: number } | Layout | 'none-found' | 'search-failed';

/** The clock starts when the board opens, not at the click that asked for it. */
export function searched(request: SearchRequest, answer: SearchAnswer, now: number): Transition {
  return (state) => {
    if (state.phase !== 'searching' || state.request !== request) return undefined;
    const { source, game } = state;
    if (typeof answer === 'string') return { state: { phase: answer, source, game } };
    if ('progress' in answer) return { state: { ...state, ...answer } };
    const { cell } = request;
    const change = moved(source, withMines(game, answer), { kind: 'open', cell }, now);
    const events = [{ type: 'search-ended', game } as const, ...(change.events ?? [])];
    return { ...change, events, view: { cursor: cell } };
  };
}

export const cancelSearch: Transition = (state) =>
  isInPlay(state) && state.phase !== 'live' && state.phase !== 'paused'
    ? enter('live', state.source, { type: 'search-ended', game: state.game })
    : undefined;

export function note(move: NoteMove, now: number): Transition {
  return (state) => {
    if (!isInPlay(state) || isFinished(state.game.position)) return undefined;
    if ('on' in move && move.on === state.game.position.questionMarks) return undefined;
    const game = withMove(state.game, move, now);
    return { state: { ...state, game }, events: [{ type: 'noted', game }] };
  };
}

export function pause(timeStamp: number): Transition {
  return (state) => {
    if (state.phase !== 'live' || state.game.runningSince === undefined) return undefined;
    const game = withClockStopped(state.game, timeStamp);
    return enter('paused', state.source, { type: 'paused', game });
  };
}

export function resume(timeStamp: number): Transition {
  return (state) => {
    if (state.phase !== 'paused') return undefined;
    const game = withClockRunning(state.game, timeStamp);
    return enter('live', state.source, { type: 'resumed', game });
  };
}

export const tick: Transition = (state) =>
  state.phase === 'live' ? { state, events: [{ type: 'ticked', game: state.game }] } : undefined;
