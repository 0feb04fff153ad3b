import { Game, firstPosition } from '../../engine/game';
import { cellCount } from '../../engine/grid';
import { Position } from '../../engine/position';
import { seededRandom } from '../../engine/random';
import { applyInPlace } from '../../engine/statistics/apply-in-place';
import { ChordSet } from './chord-set';
import { KnownPosition, clickModel } from './click-model';
import { withMines } from './fewest-clicks';
import { anneal, combine, descend } from './search';
import { clicksOf } from './waste';

/** The clicks that a game would have taken with the best finish found from one of its moves. */
export interface Projected {
  /** The position is the one just before `game.moves[index]`. */
  readonly index: number;
  /** The clicks made by then. */
  readonly made: number;
  readonly total: number;
  /** The cells that the finish chords on. */
  readonly chords: readonly number[];
}

/** Cells, over all the positions searched: every click of an Expert game, or 50 on 100 × 100. */
const MAX_CELLS = 500_000;
const SWEEPS = 100;
const MAX_STEPS = 100_000;

interface Stop {
  readonly index: number;
  readonly made: number;
  readonly position: KnownPosition;
  /** The player's chords since the stop before. */
  readonly played: readonly number[];
}

/**
 * The projected total before each click, and at the end. It never falls. `chords` is the best
 * solution known for the covered board. A lost game ends just before its last click.
 */
export function projectClicks(game: Game, chords: readonly number[]): Projected[] {
  const stops = stopsOf(game);
  const random = seededRandom('projected clicks');
  // Forwards, each finish starts from the one before.
  const finishes = stops.map(({ position }) => {
    const model = clickModel(position);
    const set = new ChordSet(model, chords);
    const steps = Math.min(SWEEPS * model.cells.length, MAX_STEPS);
    combine(position, set, anneal(model, steps, random));
    descend(set);
    return (chords = set.cells());
  });
  // Backwards, whatever was found later could have been reached by playing as the player did.
  const projected: Projected[] = [];
  let later: readonly number[] = [];
  for (const [place, { index, made, position, played }] of [...stops.entries()].reverse()) {
    const model = clickModel(position);
    const set = new ChordSet(model, finishes[place]);
    combine(position, set, new ChordSet(model, later));
    descend(set);
    projected.push({ index, made, total: made + set.clicks, chords: set.cells() });
    later = [...set.cells(), ...played];
  }
  return projected.reverse();
}

function stopsOf(game: Game): Stop[] {
  const clicks = clicksOf(game);
  const stride = Math.ceil((clicks.length * cellCount(game.rules)) / MAX_CELLS);
  const stops: Stop[] = [];
  let position: Position = firstPosition(game);
  let played: number[] = [];
  let made = 0;
  const stopAt = (index: number): void => {
    const copy = withMines({ ...position, cells: position.cells.slice() });
    stops.push({ index, made, position: copy, played });
    played = [];
  };
  for (const [index, move] of game.moves.entries()) {
    const isClick = clicks.at(made)?.index === index;
    // The last click may lose, and leave nothing to finish.
    if (isClick && (made % stride === 0 || made === clicks.length - 1)) stopAt(index);
    position = applyInPlace(position, move);
    made += Number(isClick);
    if (move.kind === 'chord' && position.outcome.kind === 'opened') played.push(move.cell);
  }
  if (position.status !== 'lost') stopAt(game.moves.length);
  return stops;
}
