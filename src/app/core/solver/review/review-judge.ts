import { Position } from '../../engine/position';
import { Budget } from '../budget';
import { Playout } from '../generate/playout';
import { isUnavoidable } from '../guess/unavoidable';
import { easiestSafeCell, quickOdds } from '../proof/explain';
import { Knowledge, MINED, SAFE, UNKNOWN } from '../odds/knowledge';
import { Overlaps } from '../odds/overlaps';
import { Odds } from '../odds/solve';
import { View } from '../view';
import { Verdict } from './verdict';

export interface Judgement {
  readonly verdict: Verdict;
  /** The cell that is judged: the one opened, or a chord's riskiest. */
  readonly target: number;
  /** The target's chance of a mine, from 0 to 1. The first click counts as 0. */
  readonly risk: number;
  /** The lowest risk of any covered cell. */
  readonly lowestRisk: number;
  /** A proven safe cell that the move passed over: always there for an early or needless guess. */
  readonly safeCell?: number;
  /** False when the risks are estimates, so that the move may have been better or worse. */
  readonly exact: boolean;
}

/** Solves that a review makes freely. One that runs out of budget counts as many. */
const FREE_SOLVES = 400;
const INEXACT_WEIGHT = 50;
const UNAVOIDABLE_STEPS = 5_000_000;

/**
 * Judges one game's moves in order. What is proven stays proven, so most moves need only the local
 * rules on the cells that changed. A game with very many doubtful moves gets fresh odds ever more
 * rarely, and the moves between are judged on the last odds, as estimates.
 */
export class Judge {
  private readonly known: Knowledge;
  private readonly overlaps: Overlaps;
  /** As far as logic alone gets with the real mines. It starts with the first guess that needs it. */
  private playout?: Playout;
  private odds?: Odds;
  private solves = 0;
  private movesUntilSolve = 0;

  constructor(
    start: View,
    private readonly freeSolves = FREE_SOLVES,
  ) {
    this.known = Knowledge.of(start);
    this.overlaps = new Overlaps(this.known);
  }

  /** Takes in the numbers that a move showed. */
  observe({ cells }: View, opened: readonly number[]): void {
    for (const cell of opened) {
      this.learn(cell, false);
      this.known.open(cell, cells[cell]);
      this.playout?.reveal(cell);
    }
  }

  judge(before: Position, targets: readonly number[]): Judgement {
    const riskless = { target: targets[0], risk: 0, lowestRisk: 0, exact: true };
    if (before.status === 'ready') return { verdict: 'first-click', ...riskless };
    const { status } = this.known;
    const allSafe = (): boolean => targets.every((cell) => status[cell] === SAFE);
    while (this.known.applySingleClues() && !allSafe() && this.overlaps.sweep());
    if (allSafe()) return { verdict: 'safe', ...riskless };

    const odds = this.oddsOf(before);
    return allSafe() ? { verdict: 'safe', ...riskless } : this.judgeRisk(before, targets, odds);
  }

  private judgeRisk(before: Position, targets: readonly number[], odds: Odds): Judgement {
    const { status } = this.known;
    const riskOf = (cell: number): number =>
      status[cell] === UNKNOWN ? odds.probabilities[cell] : Number(status[cell] === MINED);
    const target = targets.reduce((worst, cell) => (riskOf(cell) > riskOf(worst) ? cell : worst));
    const safe: number[] = [];
    let lowestRisk = 1;
    for (let cell = 0; cell < status.length; cell++) {
      if (status[cell] === SAFE) safe.push(cell);
      else if (status[cell] === UNKNOWN) lowestRisk = Math.min(lowestRisk, riskOf(cell));
    }
    const isMine = status[target] === MINED;
    const judged = { target, risk: riskOf(target), exact: odds.exact };
    if (!safe.length) {
      return { ...judged, verdict: isMine ? 'provable-mine' : 'forced-guess', lowestRisk };
    }
    const verdict = isMine ? 'provable-mine' : this.judgeGuess(before, target, safe[0], odds);
    return { ...judged, verdict, lowestRisk: 0, safeCell: easiestSafeCell(before, safe, target) };
  }

  /** For a guess that passed a safe cell over. */
  private judgeGuess(before: Position, target: number, safe: number, odds: Odds): Verdict {
    if (before.layout) {
      const playout = (this.playout ??= new Playout(
        before,
        before.layout,
        safe,
        new Budget(Infinity),
      ));
      const isFresh = odds === this.odds;
      const isSettled = (): boolean => playout.known.status[target] !== UNKNOWN;
      if (isSettled() || (isFresh && playout.advance()) || isSettled()) return 'needless-guess';
    }
    this.known.applySingleClues();
    const budget = new Budget(UNAVOIDABLE_STEPS);
    const isSealed = odds.exact && isUnavoidable(this.known, odds.probabilities, target, budget);
    return isSealed ? 'unavoidable-guess' : 'early-guess';
  }

  private oddsOf(view: View): Odds {
    if (this.odds && this.movesUntilSolve-- > 0) return { ...this.odds, exact: false };
    const odds = (this.odds = quickOdds(view));
    this.solves += odds.exact ? 1 : INEXACT_WEIGHT;
    this.movesUntilSolve = this.solves - this.freeSolves;
    for (const cell of odds.safe) this.learn(cell, false);
    for (const cell of odds.mines) this.learn(cell, true);
    return odds;
  }

  private learn(cell: number, isMine: boolean): void {
    if (this.known.status[cell] === UNKNOWN) this.known.settle(cell, isMine);
  }
}
