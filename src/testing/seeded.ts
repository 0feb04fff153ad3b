import * as fc from 'fast-check';

const SEED = 20261225;

/** Checks a property on the same cases every run. */
export function check<T>(property: fc.IProperty<T>, numRuns = 200): void {
  fc.assert(property, { seed: SEED, numRuns });
}

export function checkAsync<T>(property: fc.IAsyncProperty<T>, numRuns = 100): Promise<void> {
  return fc.assert(property, { seed: SEED, numRuns });
}
