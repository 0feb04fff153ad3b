// The page loads this file, so it takes only types from the solver.
import type { Step } from './proof';

/** A proof with more steps than this opens at its key step. */
const SHORT_PROOF = 6;

export const knownMines = ({ known }: Step): number[] =>
  known.filter(({ isMine }) => isMine).map(({ cell }) => cell);

/** The undecided cells that both clues of a comparison touch. */
export function sharedCells({ kind, clues: [low, high] }: Step): number[] {
  if (kind !== 'overlap' && kind !== 'clash') return [];
  return low.undecided.filter((cell) => high.undecided.includes(cell));
}

/** The last step that takes more than one clue alone. Of two on the same pair, the first. */
export function insightOf(steps: readonly Step[]): Step | undefined {
  const at = steps.findLastIndex(({ kind }) => kind !== 'all-mines' && kind !== 'all-safe');
  const pairAt = (index: number): string | false =>
    steps[index]?.kind === 'overlap' && steps[index].clues.map(({ cell }) => cell).join();
  return steps[pairAt(at) && pairAt(at) === pairAt(at - 1) ? at - 1 : at];
}

/** Where to start reading. A count can rest on a hundred steps that the player has long made. */
export function keyStep(steps: readonly Step[]): number {
  if (steps.length <= SHORT_PROOF) return 0;
  const supposition = steps.findIndex(({ kind }) => kind === 'suppose');
  if (supposition >= 0) return supposition;
  const insight = insightOf(steps);
  return insight ? steps.indexOf(insight) : steps.length - 2;
}
