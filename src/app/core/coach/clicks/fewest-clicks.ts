import { Game, firstPosition } from '../../engine/game';
import { CellMove, Move } from '../../engine/move';
import { Position } from '../../engine/position';
import { seededRandom } from '../../engine/random';
import { applyInPlace } from '../../engine/statistics/apply-in-place';
import { ChordSet } from './chord-set';
import { KnownPosition, clickModel } from './click-model';
import { playChords } from './play-chords';
import { anneal, combine, descend, tryAll } from './search';

export interface Solution {
  readonly clicks: number;
  readonly moves: readonly CellMove[];
  /** Otherwise it is the fewest found, and fewer may do. */
  readonly isProven: boolean;
}

export interface SearchOptions {
  /** `quick` is one short run, for a first answer. */
  readonly effort?: keyof typeof EFFORTS;
  /** The chorded cells of solutions that the answer must be at least as short as. */
  readonly toBeat?: readonly (readonly number[])[];
}

export interface ClicksRequest extends SearchOptions {
  readonly game: Game;
  /** Finish from just before `game.moves[from]`. The default is the covered board. */
  readonly from?: number;
}

/** Runs of annealing, the steps that each takes for a possible chord, and its most steps. */
const EFFORTS = {
  quick: { runs: 1, sweeps: 50, maxSteps: 100_000 },
  full: { runs: 48, sweeps: 200, maxSteps: 500_000 },
};
/** With so few possible chords, every set of them is tried. */
const MAX_TO_TRY_ALL = 16;

/** The shortest win found on a game's board. It is never longer than the player's own. */
export function fewestClicks({ game, from = 0, effort, toBeat = [] }: ClicksRequest): Solution {
  let position = firstPosition(game);
  for (const move of game.moves.slice(0, from)) position = applyInPlace(position, move);
  if (position.status === 'lost') throw new Error('A lost game has no finish.');
  return shortestWin(withMines(position), {
    effort,
    toBeat: [...toBeat, chordsOf(game.moves.slice(from), position)],
  });
}

/** The same position and options always give the same answer. */
function shortestWin(
  position: KnownPosition,
  { effort = 'full', toBeat = [] }: SearchOptions = {},
): Solution {
  const model = clickModel(position);
  const canTryAll = model.cells.length <= MAX_TO_TRY_ALL;
  const best = canTryAll ? tryAll(model) : new ChordSet(model);
  if (!canTryAll) {
    const { runs, sweeps, maxSteps } = EFFORTS[effort];
    const random = seededRandom('fewest clicks');
    const steps = Math.min(sweeps * model.cells.length, maxSteps);
    for (const cells of toBeat) combine(position, best, new ChordSet(model, cells));
    for (let run = 0; run < runs; run++) combine(position, best, anneal(model, steps, random));
    descend(best);
  }
  const moves = playChords(position, best.cells());
  return { clicks: moves.length, moves, isProven: canTryAll || moves.length <= 1 };
}

export function withMines(position: Position): KnownPosition {
  const { layout } = position;
  if (!layout) throw new Error('The mines must be laid before clicks can be counted.');
  return { ...position, layout };
}

/** The chords that opened something. It plays the moves on a copy of `start`. */
function chordsOf(moves: readonly Move[], start: Position): number[] {
  let position: Position = { ...start, cells: start.cells.slice() };
  return moves.flatMap((move) => {
    position = applyInPlace(position, move);
    return move.kind === 'chord' && position.outcome.kind === 'opened' ? [move.cell] : [];
  });
}
