import { clamp } from 'es-toolkit';
import { Game, PointerPath, durationOf, firstPosition } from './game';
import { OFF_GRID } from './grid';
import { GridPoint, cellUnder, middleOfCell } from './grid-point';
import { isCellMove } from './move';
import { Position } from './position';
import { applyInPlace } from './statistics/apply-in-place';

/** A longer game spaces them further apart, so the largest board keeps about 10 MB of them. */
const MAX_CHECKPOINTS = 1024;
const MIN_MOVES_APART = 16;
const TRAIL_MS = 1000;
const MAX_TRAIL_POINTS = 256;
/** A path is sampled, so a click this soon after a point is the mouse's even on another cell. */
const SAMPLE_GAP_MS = 100;

/** Any moment of a game, at once. Times are on the game's clock, and points in path units. */
export interface Timeline {
  readonly duration: number;
  /** The board once this many entries of `game.moves` are played. */
  readonly positionAfter: (moves: number) => Position;
  /** How many entries of `game.moves` are played by this time, those at that time included. */
  readonly movesBy: (at: number) => number;
  /** Returns undefined for a game with neither a path nor a click on the grid. */
  readonly pointerAt: (at: number) => GridPoint | undefined;
  /** Where the pointer has just been, oldest first, ending where it is. */
  readonly trailAt: (at: number, spanMs?: number) => GridPoint[];
}

export function createTimeline(
  game: Game,
  path: PointerPath,
  checkpoints = checkpointsOf(game),
): Timeline {
  const { moves } = game;
  const track = withClicks(path, game);
  const pointsBy = (at: number): number => countUpTo(at, track.length / 3, (i) => track[3 * i]);
  const point = (index: number): GridPoint => ({
    x: track[3 * index + 1],
    y: track[3 * index + 2],
  });

  const pointerAt = (at: number): GridPoint | undefined => {
    if (!track.length) return undefined;
    const next = pointsBy(at);
    if (next === 0 || 3 * next === track.length) return point(Math.max(0, next - 1));
    const [from, to] = [point(next - 1), point(next)];
    const share = (at - track[3 * next - 3]) / (track[3 * next] - track[3 * next - 3]);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  };

  const trailAt = (at: number, spanMs = TRAIL_MS): GridPoint[] => {
    const [first, end] = [pointsBy(at - spanMs), pointsBy(at)];
    const stride = Math.ceil((end - first) / MAX_TRAIL_POINTS);
    const trail = [pointerAt(at - spanMs)];
    for (let index = first; index < end; index += stride) trail.push(point(index));
    return [...trail, pointerAt(at)].filter((point) => point !== undefined);
  };

  return {
    duration: durationOf(game),
    positionAfter: seekerOf(game, checkpoints),
    movesBy: (at) => countUpTo(at, moves.length, (index) => moves[index].at),
    pointerAt,
    trailAt,
  };
}

/** The positions that a seek starts from. They take a pass over the log, which a worker can make. */
export function checkpointsOf(game: Game): readonly Position[] {
  const apart = spacingOf(game);
  const checkpoints = [firstPosition(game)];
  for (let end = apart; end <= game.moves.length; end += apart) {
    checkpoints.push(playOn(game, checkpoints[checkpoints.length - 1], end - apart, end));
  }
  return checkpoints;
}

function seekerOf(game: Game, checkpoints: readonly Position[]): Timeline['positionAfter'] {
  const apart = spacingOf(game);
  return (count) => {
    const end = clamp(count, 0, game.moves.length);
    const checkpoint = Math.floor(end / apart);
    return playOn(game, checkpoints[checkpoint], checkpoint * apart, end);
  };
}

function spacingOf({ moves }: Game): number {
  return Math.max(MIN_MOVES_APART, Math.ceil(moves.length / MAX_CHECKPOINTS));
}

function playOn({ moves }: Game, from: Position, start: number, end: number): Position {
  return moves.slice(start, end).reduce(applyInPlace, { ...from, cells: from.cells.slice() });
}

/** The path, with the middle of its cell for each click that the path doesn't account for. */
function withClicks(path: PointerPath, { rules, moves }: Game): PointerPath {
  const track: number[] = [];
  let copied = 0;
  const copyUpTo = (at: number): void => {
    for (; path[copied] <= at; copied += 3)
      track.push(path[copied], path[copied + 1], path[copied + 2]);
  };
  for (const move of moves) {
    if (!isCellMove(move) || move.cell === OFF_GRID) continue;
    copyUpTo(move.at);
    const resting = { x: path[copied - 2], y: path[copied - 1] };
    const isMoving = move.at - path[copied - 3] <= SAMPLE_GAP_MS;
    const isByMouse = copied > 0 && (isMoving || cellUnder(rules, resting) === move.cell);
    const { x, y } = isByMouse ? resting : middleOfCell(rules, move.cell);
    if (!isMoving) track.push(move.at, x, y);
  }
  copyUpTo(Infinity);
  return track;
}

/** How many of `length` rising values are at most `limit`. */
export function countUpTo(
  limit: number,
  length: number,
  valueAt: (index: number) => number,
): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (valueAt(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
