import { Logic } from '../../core/engine/levels';
import { gradeBoard } from '../../core/solver/generate/generate';
import { safeStartOf } from '../../core/variants/addresses';
import { MODE_VARIANTS } from '../../core/variants/mode-table';
import { LiveGame } from '../../game';

/** The grade of a no-guess board from the cell that it was dealt for, asked for or not. */
export function gradeOf({ log, position, origin }: LiveGame): Logic | undefined {
  const { rules } = log;
  if (rules.logic || !MODE_VARIANTS[rules.mode].hasGrades || !position.layout) return rules.logic;
  const start = origin.start ?? safeStartOf(log);
  return start === undefined ? undefined : gradeBoard(rules, position.layout, start);
}
