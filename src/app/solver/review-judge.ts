import { Position } from '../engine/position';
import { certainCells, easiestSafeCell } from './explain';
import { solve } from './solve';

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

/** Judges one game's moves in order. A cell once proven safe stays so, and needs no new solve. */
export class Judge {
  private readonly provenSafe = new Set<number>();

  judge(before: Position, targets: readonly number[]): Judgement {
    const riskless = { target: targets[0], risk: 0, lowestRisk: 0, exact: true };
    if (before.status === 'ready') return { verdict: 'first-click', ...riskless };
    const allSafe = (): boolean => targets.every((cell) => this.provenSafe.has(cell));
    if (allSafe()) return { verdict: 'safe', ...riskless };

    const odds = solve(before);
    const { safe, mines } = certainCells(before, odds);
    for (const cell of safe) this.provenSafe.add(cell);
    if (allSafe()) return { verdict: 'safe', ...riskless };

    const riskOf = (cell: number): number =>
      this.provenSafe.has(cell) ? 0 : mines.includes(cell) ? 1 : odds.probabilities[cell];
    const target = targets.reduce((worst, cell) => (riskOf(cell) > riskOf(worst) ? cell : worst));
    const guess = safe.length ? 'needless-guess' : 'forced-guess';
    const verdict = mines.includes(target) ? 'provable-mine' : guess;
    const judged = { verdict, target, risk: riskOf(target), exact: odds.exact } as const;
    if (safe.length) {
      return { ...judged, lowestRisk: 0, safeCell: easiestSafeCell(before, safe, target) };
    }
    // An open cell's NaN is never the lower.
    const lowestRisk = odds.probabilities.reduce((low, risk) => (risk < low ? risk : low), 1);
    return { ...judged, lowestRisk };
  }
}
