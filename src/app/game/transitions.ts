// The ways in which a game's state can change, as pure functions. Moves have theirs in moves.ts.
import { NoteMove } from '../core/engine/move';
import { isFinished } from '../core/engine/position';
import { GameSource } from '../core/variants/source-table';
import { GameEvent, GameState, LoadRequest, StartCause, sourceIn } from './game-state';
import { GameView, LiveGame, withClockRunning, withClockStopped, withMove } from './live-game';

export interface Change {
  readonly state: GameState;
  readonly events?: readonly GameEvent[];
  readonly view?: Partial<GameView>;
  /** Asks the board to scroll and zoom as `view` says, or else as it does at first. */
  readonly resetsScroll?: boolean;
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

function start(source: GameSource, fresh: LiveGame, cause: StartCause, now: number): Change {
  const game = withClockRunning(fresh, now);
  const change = enter('live', source, { type: 'started', game, cause });
  return { ...change, view: { cursor: startCell(game) }, resetsScroll: cause !== 'restart' };
}

/** Before its first cell a game has no clock to stop and nothing to hide. */
function restore(source: GameSource, game: LiveGame, cause: StartCause): Change {
  const phase = game.position.status === 'playing' ? 'paused' : 'live';
  const change = enter(phase, source, { type: 'restored', game, cause });
  return { ...change, view: game.view ?? { cursor: startCell(game) }, resetsScroll: true };
}

const stopped = (game: LiveGame, view: GameView, now: number): LiveGame => ({
  ...withClockStopped(game, now),
  view,
});

const startCell = ({ origin }: LiveGame): number => origin.start ?? 0;

const discarding = (game: LiveGame, change: Change): Change => ({
  ...change,
  events: [{ type: 'discarded', game }, ...(change.events ?? [])],
});

function leaving(state: GameState, view: GameView, now: number): GameEvent[] {
  return isInPlay(state) ? [{ type: 'left', game: stopped(state.game, view, now) }] : [];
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

/** A saved game that storage was slow to find takes the place of a board that is still untouched. */
export function restoreLate(source: GameSource, saved: LiveGame, now: number): Transition {
  return (state, view) => {
    const isUntouched = state.phase === 'live' && !state.game.log.moves.length;
    if (sourceIn(state) !== source || !(isUntouched || state.phase === 'loading')) return undefined;
    const change = restore(source, saved, 'page-load');
    return { ...change, events: [...leaving(state, view, now), ...(change.events ?? [])] };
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
    return discarding(stopped(game, view, now), start(source, next(source, game), 'restart', now));
  };
}

/** A discarded game takes the place of the one that followed it in its slot. */
export function bringBack(game: LiveGame, now: number): Transition {
  return (state, view) =>
    isInPlay(state) && state.game.origin.slot === game.origin.slot
      ? discarding(stopped(state.game, view, now), restore(state.source, game, 'restart'))
      : undefined;
}

/** Tells of a game that left the screen earlier, so it changes nothing. */
export function abandon(game: LiveGame): Transition {
  return (state) => ({ state, events: [{ type: 'abandoned', game }] });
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
    return { state: { ...state, phase: 'paused', game }, events: [{ type: 'paused', game }] };
  };
}

export function resume(timeStamp: number): Transition {
  return (state) => {
    if (state.phase !== 'paused') return undefined;
    const game = withClockRunning(state.game, timeStamp);
    return { state: { ...state, phase: 'live', game }, events: [{ type: 'resumed', game }] };
  };
}

export const tick: Transition = (state) =>
  state.phase === 'live' ? { state, events: [{ type: 'ticked', game: state.game }] } : undefined;
