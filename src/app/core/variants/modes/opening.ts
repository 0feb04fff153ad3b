import { deal } from '../../engine/deal';
import { seededRandom } from '../../engine/random';
import { ModeVariant } from '../mode-variant';

/** The first cell and its neighbours are safe. */
export const opening: ModeVariant = {
  layMines: (rules, cell, seed) => deal(rules, 'opening', cell, seededRandom(seed)),
};
