import { isOpen } from '../../engine/cell';
import { OFF_GRID, cellAt, colOf, neighbours, rowOf } from '../../engine/grid';
import { Pattern, Step } from './proof';
import { insightOf, knownMines } from './step';
import { View } from '../view';

const LONG_PATTERNS = [
  { name: '1-2-2-1', values: [1, 2, 2, 1] },
  { name: '1-2-1', values: [1, 2, 1] },
] as const;

/** The name that players give to a proof's last overlap, if it has one. */
export function findPattern(view: View, steps: readonly Step[]): Pattern | undefined {
  const step = insightOf(steps);
  if (step?.kind !== 'overlap') return undefined;
  const [low, high] = step.clues;
  const down = rowOf(view, high.cell) - rowOf(view, low.cell);
  const right = colOf(view, high.cell) - colOf(view, low.cell);
  if (Math.abs(down) + Math.abs(right) !== 1) return undefined;

  const long = longPattern(view, step, down, right);
  if (long) return long;
  if (low.needs !== 1 || high.needs > 2) return undefined;
  const clues = [low.cell, high.cell].sort((a, b) => a - b);
  return { name: high.needs === 1 ? '1-1' : '1-2', clues, subtracted: knownMines(step) };
}

/** Reads on from the low clue through the high one. The 2s must face one straight wall. */
function longPattern(view: View, step: Step, down: number, right: number): Pattern | undefined {
  const [row, col] = [rowOf(view, step.clues[0].cell), colOf(view, step.clues[0].cell)];
  const isKnownMine = (cell: number): boolean =>
    knownMines(step).includes(cell) || plainClue(view, cell) !== undefined;
  const sideOf = (cell: number): number =>
    down ? colOf(view, cell) - col : rowOf(view, cell) - row;

  for (const { name, values } of LONG_PATTERNS) {
    const line = values.map((_, along) => cellAt(view, row + along * down, col + along * right));
    if (line.some((cell) => cell === OFF_GRID || !isOpen(view.cells[cell]))) continue;
    const known = line.map((cell) => coveredAround(view, cell).filter(isKnownMine));
    if (line.some((cell, at) => view.cells[cell] - known[at].length !== values[at])) continue;
    const wall = line.slice(1, -1).flatMap((cell) => coveredAround(view, cell));
    if (new Set(wall.filter((cell) => !isKnownMine(cell)).map(sideOf)).size !== 1) continue;
    return { name, clues: line.sort((a, b) => a - b), subtracted: [...new Set(known.flat())] };
  }
  return undefined;
}

function coveredAround(view: View, cell: number): number[] {
  return neighbours(view, cell).filter((near) => !isOpen(view.cells[near]));
}

/** A clue that gives a mine away by having no other place for it. */
function plainClue(view: View, cell: number): number | undefined {
  return neighbours(view, cell).find(
    (clue) => view.cells[clue] === coveredAround(view, clue).length,
  );
}

/** Steps for the subtracted mines that aren't among `proven`. Each needs one clue alone. */
export function patternSteps(
  view: View,
  { subtracted }: Pattern,
  proven: readonly number[],
): Step[] {
  const clues = subtracted.flatMap((cell) =>
    proven.includes(cell) ? [] : (plainClue(view, cell) ?? []),
  );
  return [...new Set(clues)].map((cell) => {
    const [value, covered] = [view.cells[cell], coveredAround(view, cell)];
    return {
      kind: 'all-mines',
      clues: [{ cell, value, covered, undecided: covered, needs: value }],
      known: [],
      found: covered.map((mine) => ({ cell: mine, isMine: true, supposed: false })),
    };
  });
}
