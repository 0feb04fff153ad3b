import { Job } from '../job';
import { ModeVariant } from '../mode-variant';

/** An opening from which logic alone finishes the board. */
export const noGuess: ModeVariant = {
  hasGrades: true,
  skewsOdds: true,
  usesSolver: true,
  layMines: (spec, cell, seed) =>
    Job.of('noGuess', { spec, cell, seed, logic: spec.logic }, (board) => board?.layout),
};
