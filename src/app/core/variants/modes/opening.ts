import { deal } from '../../engine/deal';
import { seededRandom } from '../../engine/random';
import { ModeVariant } from '../mode-variant';

/** The first cell and its neighbours are safe. */
export const opening: ModeVariant = {
  // An area is certain unless the mines crowd it out, and one clear of the edges leads on best.
  bestStart({ rows, cols, mines }) {
    if (mines > rows * cols - 9) return 0;
    const inset = Math.min(rows, cols) < 16 ? 2 : 3;
    return inset * cols + inset;
  },
  layMines: (rules, cell, seed) => deal(rules, 'opening', cell, seededRandom(seed)),
};
