import { FLAG } from '../../engine/cell';
import { View } from '../view';
import { Clue, cluesByCell, cluesOf } from './proof-clues';

/** The clues that prove, one at a time, the flags that are not among the `proven` mines. */
export function cluesBehindFlags(view: View, proven: readonly number[]): Clue[] {
  const skipped = new Set(proven);
  const flags = [...view.cells.keys()].filter((at) => view.cells[at] === FLAG && !skipped.has(at));
  if (!flags.length) return [];
  const settled = settleBySingleClues(cluesOf(view));
  const needed = new Set<Clue>();
  const cells = new Set(flags.filter((cell) => settled.get(cell)?.isMine));
  for (const cell of cells) {
    const clue = settled.get(cell)?.clue;
    if (!clue) continue;
    needed.add(clue);
    for (const near of clue.covered) cells.add(near);
  }
  return [...needed];
}

interface Settled {
  readonly isMine: boolean;
  readonly clue: Clue;
}

function settleBySingleClues(clues: readonly Clue[]): Map<number, Settled> {
  const byCell = cluesByCell(clues);
  const settled = new Map<number, Settled>();
  // It grows as it is read.
  const queue = [...clues];
  for (const clue of queue) {
    const undecided = clue.covered.filter((cell) => !settled.has(cell));
    const needs = clue.value - clue.covered.filter((cell) => settled.get(cell)?.isMine).length;
    if (needs !== 0 && needs !== undecided.length) continue;
    for (const cell of undecided) {
      settled.set(cell, { isMine: needs > 0, clue });
      queue.push(...(byCell.get(cell) ?? []));
    }
  }
  return settled;
}
