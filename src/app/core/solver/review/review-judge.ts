import { Position } from '../../engine/position';
import { easiestSafeCell, quickOdds } from '../proof/explain';
import { Knowledge, MINED, SAFE, UNKNOWN } from '../odds/knowledge';
import { Overlaps } from '../odds/overlaps';
import { Odds } from '../odds/solve';
import { View } from '../view';

export type Verdict = 'first-click' | 'safe' | 'forced-guess' | 'needless-guess' | 'provable-mine';

export interface Judgement {
  readonly verdict: Verdict;
  /** The cell that is judged: the one opened, or a chord's riskiest. */
  readonly target: number;
  /** The target's chance of a mine, from 0 to 1. The first click counts as 0. */
  readonly risk: number;
  /** The lowest risk of any covered cell. */
  readonly lowestRisk: number;
  /** A proven safe cell that the move passed over: always there for a needless guess. */
  readonly safeCell?: number;
  /** False when the risks are estimates, so that the move may have been better or worse. */
  readonly exact: boolean;
}

/** Solves that a review makes freely. One that runs out of budget counts as many. */
const FREE_SOLVES = 400;
const INEXACT_WEIGHT = 50;

/**
 * Judges one game's moves in order. What is proven stays proven, so most moves need only the local
 * rules on the cells that changed. A game with very many doubtful moves gets fresh odds ever more
 * rarely, and the moves between are judged on the last odds, as estimates.
 */
export class Judge {
  private readonly known: Knowledge;
  private readonly overlaps: Overlaps;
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

  private judgeRisk(before: View, targets: readonly number[], odds: Odds): Judgement {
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
    const verdict = isMine ? 'provable-mine' : safe.length ? 'needless-guess' : 'forced-guess';
    const judged = { verdict, target, risk: riskOf(target), exact: odds.exact } as const;
    if (!safe.length) return { ...judged, lowestRisk };
    return { ...judged, lowestRisk: 0, safeCell: easiestSafeCell(before, safe, target) };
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
