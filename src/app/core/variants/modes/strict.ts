import { Job } from '../job';
import { ModeVariant } from '../mode-variant';
import { opening } from './opening';

/** A forced or unavoidable guess is always safe. Any other always loses. */
export const strict: ModeVariant = {
  ...opening,
  guessRule: 'strict',
  usesSolver: true,
  beforeOpen: (move) => Job.of('relay', { ...move, rule: 'strict' }, (layout) => layout),
};
