import { Budget } from '../budget';
import { countLayouts } from '../odds/count';
import { searchEndgame } from './endgame';
import { findFrontier } from '../odds/frontier';
import { Knowledge, UNKNOWN } from '../odds/knowledge';
import { bySafety, lookAhead } from './lookahead';
import { Odds } from '../odds/solve';
import { findTosses } from './toss';
import { View } from '../view';

export interface Guess {
  readonly cell: number;
  /** The chance that the cell is a mine. */
  readonly risk: number;
}

const MAX_ENDGAME_LAYOUTS = 1000;
/** Listing layouts recurses once for each unknown cell. */
const MAX_ENDGAME_CELLS = 200;
const ENDGAME_STEPS = 3_000_000;
const TOSS_STEPS = 1_000_000;
const LOOKAHEAD_STEPS = 3_000_000;

/**
 * The covered cell that gives the best chance of winning, which is not always the safest one.
 * `odds` are those of `view`, a game that is not yet won.
 */
export function bestGuess(view: View, odds: Odds): Guess {
  const cell = odds.safe[0] ?? chooseRisk(view, odds);
  return { cell, risk: odds.probabilities[cell] };
}

function chooseRisk(view: View, { exact, mines, probabilities: risks }: Odds): number {
  const known = Knowledge.of(view);
  for (const mine of mines) known.settle(mine, true);
  known.applySingleClues();
  if (known.unknown === 0) throw new RangeError('There is nothing to guess: the game is won.');

  const budget = new Budget(LOOKAHEAD_STEPS);
  const frontier = findFrontier(known);
  const count = exact ? countLayouts(known, frontier, budget) : 'over-budget';
  if (typeof count === 'string') {
    const unknown = [...risks.keys()].filter((cell) => known.status[cell] === UNKNOWN);
    return unknown.sort(bySafety(known, risks))[0];
  }

  const { free, components } = frontier;
  const { logLayouts } = count;
  const layouts = Math.round(Math.exp(logLayouts));
  if (layouts <= MAX_ENDGAME_LAYOUTS && known.unknown <= MAX_ENDGAME_CELLS) {
    const boxed = components.flatMap(({ boxes }) => boxes.flatMap(({ cells }) => cells));
    const cell = searchEndgame(known, [...boxed, ...free], new Budget(ENDGAME_STEPS));
    if (cell !== undefined) return cell;
  }
  const outlook = { known, risks, free, logLayouts };
  const { forced, spared } = findTosses(view, outlook, new Budget(TOSS_STEPS));
  return forced ?? lookAhead(outlook, spared, budget);
}
