import { maxBy } from 'es-toolkit';
import { isOpen } from '../app/core/engine/cell';
import { deal } from '../app/core/engine/deal';
import { neighbours } from '../app/core/engine/grid';
import { seededRandom } from '../app/core/engine/random';
import { Job } from '../app/core/variants/job';
import { ModeVariant } from '../app/core/variants/mode-variant';

/** An example of a new mode: dealt as classic is, but a blind guess in the top row is safe. */
export const safeTop: ModeVariant = {
  layMines: (rules, cell, seed) => deal(rules, 'classic', cell, seededRandom(seed)),
  beforeOpen({ position, targets: [cell] }) {
    const { layout } = position;
    if (cell >= position.cols || !layout?.[cell]) return undefined;
    // It moves only a mine that no number tells of, to the cell with the highest odds.
    const isUntold = (at: number): boolean =>
      ![at, ...neighbours(position, at)].some((near) => isOpen(position.cells[near]));
    if (!isUntold(cell)) return undefined;
    return Job.of('odds', position, ({ probabilities }) => {
      const free = [...layout.keys()].filter((at) => !layout[at] && isUntold(at));
      const to = maxBy(free.reverse(), (at) => probabilities[at]);
      return layout.map((mine, at) => (at === to ? 1 : at === cell ? 0 : mine));
    });
  },
};
