import { solve } from '../odds/solve';
import { View } from '../view';

export interface Judgement {
  /** Only `safe` is right. A `guess` is wrong even where it would have been lucky. */
  readonly kind: 'safe' | 'guess' | 'mine';
  /** The cell's chance of a mine, from 0 to 1. */
  readonly risk: number;
  /** Every right answer, in reading order. */
  readonly safe: readonly number[];
}

/** Judges the opening of a covered cell by logic alone, in a position of any size. */
export function judgeAnswer(view: View, cell: number): Judgement {
  const { probabilities, safe } = solve(view);
  const risk = probabilities[cell];
  return { kind: risk === 0 ? 'safe' : risk === 1 ? 'mine' : 'guess', risk, safe };
}
