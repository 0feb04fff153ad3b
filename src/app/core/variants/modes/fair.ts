import { Job } from '../job';
import { ModeVariant } from '../mode-variant';
import { opening } from './opening';

/** A forced or unavoidable guess is always safe. Any other goes as the mines lie. */
export const fair: ModeVariant = {
  ...opening,
  guessRule: 'fair',
  usesSolver: true,
  // Only a mine can need moving, so most moves never wait for the solver.
  beforeOpen: (move) =>
    move.targets.some((cell) => move.position.layout?.[cell])
      ? Job.of('relay', { ...move, rule: 'fair' }, (layout) => layout)
      : undefined,
};
