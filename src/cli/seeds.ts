import { randomBytes } from 'node:crypto';

export const freshSeed = (): string => randomBytes(4).toString('hex');

/** The seed of each board in a run. The first keeps the run's, so any board can be had alone. */
export const nthSeed = (seed: string, index: number): string =>
  index === 0 ? seed : `${seed}/${index + 1}`;
