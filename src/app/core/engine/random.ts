import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Returns a whole number from 0 to `bound - 1`, each equally likely. */
export type Random = (bound: number) => number;

const LANE_MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

/** The same text always gives the same numbers: seeded links depend on it. */
export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plusFromState(
    LANE_MULTIPLIERS.map((multiplier) => hashText(seed, multiplier)),
  );
  return (bound) => uniformInt(generator, 0, bound - 1);
}

function hashText(text: string, multiplier: number): number {
  const stir = (hash: number, value: number): number => {
    const product = Math.imul(hash ^ value, multiplier);
    return product ^ (product >>> 15);
  };
  let hash = multiplier;
  for (let index = 0; index < text.length; index++) hash = stir(hash, text.charCodeAt(index));
  // Further rounds spread a difference in the last character over every bit.
  return stir(stir(stir(hash, text.length), 1), 2);
}
