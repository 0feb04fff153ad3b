/**
 * Deals boards that logic alone can finish.
 *
 * Dealing at random until a board passes makes every such board equally likely, so that is done
 * wherever enough of them pass. Otherwise a random board is repaired at each place where logic
 * sticks. A repair can spoil an earlier proof, so the board is played again and again, until one
 * whole playout needs no change.
 *
 * For a grade, the playout may use no harder reasoning, and a board that needed less is dropped.
 *
 * Seeded links and the daily board depend on every use of `random` here and in repair.ts.
 */
import { mineCandidates, scatterMines } from '../../engine/deal';
import { cellCount } from '../../engine/grid';
import { Layout } from '../../engine/layout';
import { BoardSpec, Logic } from '../../engine/levels';
import { Random, seededRandom } from '../../engine/random';
import { Budget } from '../budget';
import { FULL_BUDGET, isHopeless } from './giving-up';
import { Playout } from './playout';
import { breachWall, loosenClue } from './repair';

export interface NoGuessBoard {
  readonly layout: Layout;
  /** False if the board is just as it was dealt, and so an unbiased draw. */
  readonly repaired: boolean;
  /** The weakest reasoning that finishes it. */
  readonly logic: Logic;
}

export interface GenerateOptions {
  /** The grade that the board must have. Absent for any. */
  readonly logic?: Logic;
  /** In steps. It decides when to give up, and never which board is found. */
  readonly budget?: number;
  /** Hears the share of the budget that is spent, from 0 to 1, at most once for each percent. */
  readonly onProgress?: (share: number) => void;
}

/** The `difficulty` at which about one random board in 500 passes. */
const MAX_SAMPLED_DIFFICULTY = 0.55;
const MAX_SAMPLED_CELLS = 1_000_000;

/** Returns undefined when no board is found within the budget. */
export function generateNoGuess(
  spec: BoardSpec,
  firstCell: number,
  seed: string,
  { logic, budget: steps = FULL_BUDGET, onProgress }: GenerateOptions = {},
): NoGuessBoard | undefined {
  if (isHopeless(spec, firstCell, logic)) return undefined;
  const random = seededRandom(seed);
  const budget = new Budget(steps);
  const mayGoOn = watch(budget, onProgress);
  const candidates = mineCandidates(spec, 'opening', firstCell);
  const start = (layout: Layout): Playout => new Playout(spec, layout, firstCell, budget, logic);
  const hasGrade = ({ needed }: Playout): boolean => !logic || needed === logic;
  const deal = (): Layout => scatterMines(spec, candidates, random);

  for (let attempts = samplingAttempts(spec); attempts > 0 && mayGoOn(); attempts--) {
    const playout = start(deal());
    if (playout.advance() && hasGrade(playout)) {
      return { layout: playout.layout, repaired: false, logic: playout.needed };
    }
  }

  let board = { layout: deal(), repaired: false };
  while (mayGoOn()) {
    const playout = start(board.layout);
    const isFinished = playout.advance();
    if (isFinished && hasGrade(playout)) return { ...board, logic: playout.needed };
    const isRepaired =
      !isFinished && repair(playout, spec.mines / cellCount(spec), random, mayGoOn);
    board = isRepaired ? { ...board, repaired: true } : { layout: deal(), repaired: false };
  }
  return undefined;
}

/** Returns undefined for a board that logic can't finish from that cell. */
export function gradeBoard(spec: BoardSpec, layout: Layout, firstCell: number): Logic | undefined {
  if (layout[firstCell]) return undefined;
  const playout = new Playout(spec, layout, firstCell, new Budget(FULL_BUDGET));
  return playout.advance() ? playout.needed : undefined;
}

/** The share of boards that pass falls roughly exponentially with cells × density ^ 5. */
function samplingAttempts(spec: BoardSpec): number {
  const cells = cellCount(spec);
  const density = spec.mines / cells;
  // Plain products round alike on every engine, which `**` does not promise.
  const difficulty = cells * density * density * density * density * density;
  return difficulty <= MAX_SAMPLED_DIFFICULTY ? Math.floor(MAX_SAMPLED_CELLS / cells) : 0;
}

/** Takes a stuck playout as far as repairs can. False if the layout is beyond repair. */
function repair(
  playout: Playout,
  density: number,
  random: Random,
  mayGoOn: () => boolean,
): boolean {
  while (mayGoOn() && loosenClue(playout, density, random)) {
    if (playout.advance()) return true;
  }
  return breachWall(playout, random);
}

/** Returns a test of whether any budget is left, which reports progress as it is asked. */
function watch(budget: Budget, onProgress?: (share: number) => void): () => boolean {
  let reported = 0;
  return () => {
    const percent = budget.left > 0 ? Math.floor((100 * budget.spent) / budget.steps) : 100;
    if (percent > reported) onProgress?.(percent / 100);
    reported = percent;
    return budget.left > 0;
  };
}
