import { Budget } from '../budget';
import { Knowledge, OPEN } from '../odds/knowledge';

const STEPS_PER_CHOICE = 10;

/**
 * Lists every way to lay the remaining mines in `cells`, which must be all the unknown cells, with
 * neighbours close together. Each layout is its mines. Returns undefined when the budget runs out.
 */
export function listLayouts(
  known: Knowledge,
  cells: readonly number[],
  budget: Budget,
): number[][] | undefined {
  const owed = known.owed.slice();
  const room = known.unknownNear.slice();
  const cluesOf = cells.map((cell) =>
    known.table[cell].filter((near) => known.status[near] === OPEN),
  );
  const layouts: number[][] = [];
  const laid: number[] = [];

  const extend = (index: number): void => {
    const minesLeft = known.minesLeft - laid.length;
    if (minesLeft < 0 || minesLeft > cells.length - index) return;
    if (!budget.spend(STEPS_PER_CHOICE)) return;
    if (index === cells.length) {
      layouts.push([...laid]);
      return;
    }
    const clues = cluesOf[index];
    for (const clue of clues) room[clue]--;
    if (clues.every((clue) => owed[clue] <= room[clue])) extend(index + 1);
    if (clues.every((clue) => owed[clue] > 0)) {
      for (const clue of clues) owed[clue]--;
      laid.push(cells[index]);
      extend(index + 1);
      laid.pop();
      for (const clue of clues) owed[clue]++;
    }
    for (const clue of clues) room[clue]++;
  };
  extend(0);
  return budget.left < 0 ? undefined : layouts;
}
