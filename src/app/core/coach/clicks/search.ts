import { Size, neighbourTable } from '../../engine/grid';
import { Random } from '../../engine/random';
import { connectedGroups } from '../../engine/statistics/board-work';
import { ChordSet } from './chord-set';
import { ClickModel } from './click-model';

/** Temperatures, in clicks. */
const HOT = 0.33;
const COLD = 0.15;
const ROLLS = 2 ** 16;

/** Anneals from no chords. A step tries to add or remove one, and a sweep tries each in turn. */
export function anneal(model: ClickModel, steps: number, random: Random): ChordSet {
  const set = new ChordSet(model);
  const count = model.cells.length;
  const sweeps = Math.ceil(steps / Math.max(count, 1));
  for (let sweep = 0; sweep < sweeps; sweep++) {
    // The chance of accepting a change falls by this factor with each click that it costs.
    const factor = Math.exp(-1 / (HOT + ((COLD - HOT) * sweep) / sweeps));
    for (let chord = 0; chord < count; chord++) {
      const roll = random(ROLLS) + 1;
      let limit = 0;
      for (let bar = ROLLS * factor; roll < bar; bar *= factor) limit++;
      set.toggle(chord, limit);
    }
  }
  descend(set);
  return set;
}

/** Makes single changes for as long as one saves a click. */
export function descend(set: ChordSet): void {
  for (let before = Infinity; set.clicks < before;) {
    before = set.clicks;
    set.model.cells.forEach((_, chord) => set.toggle(chord, -1));
  }
}

/**
 * Gives `set` each patch of the board in which `other` does better. Two runs seldom go wrong in
 * the same place, so several short ones, combined, beat one long one.
 */
export function combine(size: Size, set: ChordSet, other: ChordSet): void {
  const { cells, flagCosts } = set.model;
  const table = neighbourTable(size);
  const differing = new Map<number, number>();
  const nearby = new Uint8Array(flagCosts.length);
  cells.forEach((cell, chord) => {
    if (set.has(chord) === other.has(chord)) return;
    differing.set(cell, chord);
    nearby[cell] = 1;
    // Blocks of 2 × 2 touch when their chords are within two cells, and so may share a neighbour.
    for (const near of table[cell]) {
      if (near > cell && near % size.cols >= cell % size.cols) nearby[near] = 1;
    }
  });
  const adopt = (chords: readonly number[]): void => {
    const before = set.clicks;
    for (const chord of chords) set.toggle(chord);
    if (set.clicks > before) for (const chord of chords) set.toggle(chord);
  };
  for (const patch of connectedGroups(nearby, table)) {
    adopt(patch.flatMap((cell) => differing.get(cell) ?? []));
  }
  // A chain can run through several patches, which then pay only together.
  if (other.clicks < set.clicks) {
    adopt([...differing.values()].filter((chord) => set.has(chord) !== other.has(chord)));
  }
}

/** Tries every set of chords, in Gray code order, where each differs from the last by one. */
export function tryAll(model: ClickModel): ChordSet {
  const set = new ChordSet(model);
  let [fewest, cells] = [set.clicks, set.cells()];
  for (let step = 1; step < 2 ** model.cells.length; step++) {
    set.toggle(31 - Math.clz32(step & -step));
    if (set.clicks < fewest) [fewest, cells] = [set.clicks, set.cells()];
  }
  return new ChordSet(model, cells);
}
