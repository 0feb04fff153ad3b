import { maxBy, minBy } from 'es-toolkit';
import { reveal } from '../../engine/apply';
import { canOpen } from '../../engine/cell';
import { Position } from '../../engine/position';
import { quickOdds } from '../proof/explain';
import { Judge, Judgement } from './review-judge';

/** A judgement, and the board that it was made on. */
export interface Step {
  readonly judgement: Judgement;
  readonly before: Position;
}

/** Judges a chord as Fair and Strict open it, safest cell first: by its mine, or else its riskiest. */
export function judgeCellByCell(start: Position, targets: readonly number[]): Step {
  const steps: Step[] = [];
  let before = start;
  for (let left = targets; left.length; left = left.filter((cell) => canOpen(before.cells[cell]))) {
    const { probabilities } = quickOdds(before);
    const cell = minBy(left, (each) => probabilities[each]) ?? left[0];
    const step = { judgement: new Judge(before).judge(before, [cell]), before };
    if (before.layout?.[cell]) return step;
    steps.push(step);
    before = reveal(before, [cell]);
  }
  return maxBy(steps, ({ judgement }) => judgement.risk) ?? steps[0];
}
