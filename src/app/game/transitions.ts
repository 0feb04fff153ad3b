// Every way in which a game's state can change, as pure functions. GameStore runs them.
import { canOpen } from '../core/engine/cell';
import { deal } from '../core/engine/deal';
import { Layout } from '../core/engine/layout';
import { CellMove, NoteMove } from '../core/engine/move';
import { isFinished } from '../core/engine/position';
import { seededRandom } from '../core/engine/random';
import { GameSource, forcedStart } from './game-source';
import { GameEvent, GameState, LoadRequest, SearchRequest, StartCause } from './game-state';
import { LiveGame, withClockRunning, withClockStopped, withMines, withMove } from './live-game';

interface Change {
  readonly state: GameState;
  readonly events?: readonly GameEvent[];
  readonly cursor?: number;
}

/** Returns undefined in a state where it does not apply. */
export type Transition = (state: GameState) => Change | undefined;

type InPlay = Extract<GameState, { game: LiveGame }>;

const isInPlay = (state: GameState): state is InPlay =>
  'game' in state && state.phase !== 'loading';

/** The change to a phase that holds only a game, with the event that tells of it. */
function enter(phase: 'live' | 'paused', source: GameSource, event: GameEvent): Change {
  return { state: { phase, source, game: event.game }, events: [event] };
}

function start(source: GameSource, stopped: LiveGame, cause: StartCause, now: number): Change {
  const game = withClockRunning(stopped, now);
  return { ...enter('live', source, { type: 'started', game, cause }), cursor: startCell(game) };
}

const startCell = ({ origin }: LiveGame): number => origin.start ?? 0;

const discarding = (game: LiveGame, change: Change): Change => ({
  ...change,
  events: [{ type: 'discarded', game }, ...(change.events ?? [])],
});

function leaving(state: GameState, now: number): GameEvent[] {
  return isInPlay(state) ? [{ type: 'left', game: withClockStopped(state.game, now) }] : [];
}

export function open(request: LoadRequest, now: number): Transition {
  return (state) => {
    const events = leaving(state, now);
    const game = state.phase === 'loading' ? state.game : events.at(0)?.game;
    return { state: { phase: 'loading', source: request.source, request, game }, events };
  };
}

export function close(now: number): Transition {
  return (state) => ({ state: { phase: 'idle' }, events: leaving(state, now) });
}

/** A `fresh` game takes the place of a `saved` one. With neither, the load has failed. */
export function loaded(
  request: LoadRequest,
  { fresh, saved }: { readonly fresh?: LiveGame; readonly saved?: LiveGame },
  now: number,
): Transition {
  return (state) => {
    if (state.phase !== 'loading' || state.request !== request) return undefined;
    const { source, cause } = request;
    if (fresh) {
      const change = start(source, fresh, cause, now);
      return saved ? discarding(saved, change) : change;
    }
    if (!saved) return { state: { phase: 'load-failed', source } };
    return {
      ...enter('paused', source, { type: 'restored', game: saved }),
      cursor: startCell(saved),
    };
  };
}

export function replace(
  next: (source: GameSource, game: LiveGame) => LiveGame,
  now: number,
): Transition {
  return (state) => {
    if (!isInPlay(state)) return undefined;
    const { source, game } = state;
    return discarding(game, start(source, next(source, game), 'restart', now));
  };
}

/** The first move to open a cell lays the mines, or starts the search for a no-guess board. */
export function play(move: CellMove, timeStamp: number): Transition {
  return (state) => {
    if (state.phase !== 'live' || isFinished(state.game.position)) return undefined;
    const { source, game } = state;
    const { position, origin, log } = game;
    const { kind, cell } = move;
    const isFirst = position.status === 'ready' && kind === 'open' && canOpen(position.cells[cell]);
    if (!isFirst) return moved(source, game, move, timeStamp);
    if (position.layout) {
      return moved(source, game, { kind, cell: forcedStart(origin) ?? cell }, timeStamp);
    }
    const seed = source.kind === 'seed' ? source.seed : log.id;
    if (log.rules.mode === 'no-guess') {
      const request = { spec: log.rules, cell, seed };
      return { state: { phase: 'searching', source, game, request, progress: 0 } };
    }
    const layout = deal(log.rules, log.rules.mode, cell, seededRandom(seed));
    return moved(source, withMines(game, layout), move, timeStamp);
  };
}

function moved(source: GameSource, game: LiveGame, move: CellMove, timeStamp: number): Change {
  return enter('live', source, { type: 'moved', game: withMove(game, move, timeStamp), move });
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
    return { ...change, events, cursor: cell };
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
