import * as fc from 'fast-check';

/** Checks a property on the same cases every run. */
export function check<T>(property: fc.IProperty<T>, numRuns = 200): void {
  fc.assert(property, { seed: 20261225, numRuns });
}
