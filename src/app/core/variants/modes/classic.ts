import { deal } from '../../engine/deal';
import { seededRandom } from '../../engine/random';
import { ModeVariant } from '../mode-variant';

/** The first cell is safe. */
export const classic: ModeVariant = {
  // With the fewest neighbours, a corner is the likeliest to open an area.
  bestStart: () => 0,
  layMines: (rules, cell, seed) => deal(rules, 'classic', cell, seededRandom(seed)),
};
