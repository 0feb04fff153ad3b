/**
 * Ranks guesses of nearly equal risk by what comes next. For each number that a cell could show,
 * the board is counted again: that gives the chance of the number, and the safety of the best move
 * after it. A guess scores its chance of surviving both moves, with a bonus for the chance that the
 * second needs no guess.
 */
import { Budget } from '../budget';
import { Count } from '../odds/count';
import { Knowledge, MINED, UNKNOWN } from '../odds/knowledge';
import { Outlook, whatIf } from './what-if';

/** A guess is looked at if it is at least this safe, as a share of the safest one. */
const NEAR_EQUAL = 0.88;
const PROGRESS_BONUS = 0.05;
/** How much the second safest move counts beside the safest: it is good to have a choice. */
const RUNNER_UP_SHARE = 0.2;
const MAX_FREE_CANDIDATES = 12;
const TOSS_BONUS = 1;
/** Differences below this are rounding. */
const TOLERANCE = 1e-9;

/**
 * The best guess among those that the budget lets it look at, the most promising first. `spared` is
 * what each cell would save in coin tosses.
 */
export function lookAhead(outlook: Outlook, spared: Float64Array, budget: Budget): number {
  const boostOf = (cell: number): number => 1 + TOSS_BONUS * spared[cell];
  const risks = outlook.risks.map((risk, cell) => 1 - (1 - risk) * boostOf(cell));
  const cells = candidates(outlook).sort(bySafety(outlook.known, risks));
  let best = { cell: cells[0], score: 0 };
  for (const cell of cells) {
    const safety = 1 - risks[cell];
    if (best.score > 0 && safety < NEAR_EQUAL * (1 - risks[best.cell])) break;
    if (scoreOf(safety, 1) <= best.score) break;
    const score = boostOf(cell) * judge(outlook, cell, best.score / boostOf(cell), budget);
    if (budget.left < 0) break;
    if (score > best.score + TOLERANCE) best = { cell, score };
  }
  return best.cell;
}

/** Safest first; among equals, the one with the fewest unknown neighbours, which tells the most. */
export function bySafety(
  { unknownNear }: Knowledge,
  risks: Float64Array,
): (a: number, b: number) => number {
  const rounded = (cell: number): number => Math.round(risks[cell] / TOLERANCE);
  return (a, b) => rounded(a) - rounded(b) || unknownNear[a] - unknownNear[b] || a - b;
}

function candidates({ known, risks, free }: Outlook): number[] {
  const isFree = new Uint8Array(risks.length);
  for (const cell of free) isFree[cell] = 1;
  const cells = promisingFreeCells(known, free, isFree);
  for (let cell = 0; cell < risks.length; cell++) {
    if (known.status[cell] === UNKNOWN && !isFree[cell]) cells.push(cell);
  }
  return cells;
}

/** Free cells are all equally safe. The fewer free neighbours one has, the more its number says. */
function promisingFreeCells(
  known: Knowledge,
  free: readonly number[],
  isFree: Uint8Array,
): number[] {
  const ranked: { cell: number; freeNear: number }[] = [];
  const inlandKinds = new Set<number>();
  for (const cell of free) {
    let freeNear = 0;
    for (const near of known.table[cell]) freeNear += isFree[near];
    // Away from the frontier, one cell stands for all that have as many neighbours.
    if (freeNear === known.unknownNear[cell]) {
      if (inlandKinds.has(freeNear)) continue;
      inlandKinds.add(freeNear);
    }
    ranked.push({ cell, freeNear });
  }
  ranked.sort((a, b) => a.freeNear - b.freeNear);
  return ranked.slice(0, MAX_FREE_CANDIDATES).map(({ cell }) => cell);
}

function scoreOf(survival: number, progress: number): number {
  return survival * (1 + PROGRESS_BONUS * progress);
}

/** A guess's score, or 0 if it cannot beat `toBeat` or can show only one number. */
function judge(outlook: Outlook, cell: number, toBeat: number, budget: Budget): number {
  const { known, risks } = outlook;
  const provenMines = known.table[cell].filter((near) => known.status[near] === MINED).length;
  const safety = 1 - risks[cell];
  // Both start at their best, and fall as each number turns out to leave a guess.
  let survival = safety;
  let progress = safety;
  let unseen = safety;
  for (let extra = 0; extra <= known.unknownNear[cell] && unseen > TOLERANCE; extra++) {
    const next = known.copy();
    next.settle(cell, false);
    next.open(cell, provenMines + extra);
    const outcome = whatIf(outlook, next, budget);
    if (!outcome) continue;
    const { chance, count } = outcome;
    if (chance > safety - TOLERANCE) return 0;
    unseen -= chance;
    const risk = next.safe.length > 1 ? 0 : nextRisk(count);
    survival -= chance * risk;
    if (risk > 0) progress -= chance;
    if (scoreOf(survival, progress) <= toBeat) return 0;
  }
  return scoreOf(survival, progress);
}

/** The risk of the move after a guess: 0 if a cell is safe or the game is won. */
function nextRisk({ groups }: Count): number {
  let least = 1;
  let runnerUp = 1;
  for (const { risk } of groups) {
    if (risk < least) [least, runnerUp] = [risk, least];
    else if (risk < runnerUp) runnerUp = risk;
  }
  if (least === 0 || least === 1) return 0;
  return runnerUp === 1 ? least : least + RUNNER_UP_SHARE * (runnerUp - least);
}
