/**
 * Belief propagation, for a component too tangled to count. Each clue tells each of its boxes how
 * much it favours a mine there, given what the other clues say of its other cells. That is right
 * where the clues form no loop, and too sure of itself where they form short ones.
 */
import { clamp } from 'es-toolkit';
import { Box, Component, Group } from './frontier';
import { zeros } from './weights';

/** For each call of `relax`, which carries on from the last. */
const SWEEPS = 3;
/** Moving only part of the way keeps the loops from swinging. */
const STRIDE = 0.6;
const LEAST_RISK = 0.02;

const clampRisk = (risk: number): number => clamp(risk, LEAST_RISK, 1 - LEAST_RISK);
const toRisk = (odds: number): number => clampRisk(odds / (1 + odds));

/** The factor that each of a box's clues puts on the odds of a mine in one of its cells. */
type Opinions = number[];

interface Link {
  readonly size: number;
  readonly opinions: Opinions;
  /** Which of the opinions is this clue's. */
  readonly own: number;
}

export class Beliefs {
  private readonly opinions = new Map<Box, Opinions>();
  private readonly links: readonly Link[][];

  constructor(readonly component: Component) {
    this.links = component.clues.map((clue, index) =>
      clue.boxes.map((box) => ({
        size: box.cells.length,
        opinions: this.opinionsOf(box),
        own: box.clues.indexOf(index),
      })),
    );
  }

  /** Lets the clues exchange opinions, and returns each box's risk, never 0 or 1. */
  relax(tilt: number): Group[] {
    const { clues, boxes } = this.component;
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      clues.forEach(({ owed }, index) => revise(this.links[index], owed, tilt));
    }
    return boxes.map((box) => ({
      cells: box.cells,
      risk: toRisk(this.oddsOf(box, tilt, () => true)),
    }));
  }

  /** The odds of a mine in a cell of the box, if only some of its clues are heard. */
  oddsOf(box: Box, tilt: number, isHeard: (clue: number) => boolean): number {
    const opinions = this.opinionsOf(box);
    return box.clues.reduce(
      (odds, clue, index) => (isHeard(clue) ? odds * opinions[index] : odds),
      tilt,
    );
  }

  private opinionsOf(box: Box): Opinions {
    const opinions = this.opinions.get(box) ?? box.clues.map(() => 1);
    this.opinions.set(box, opinions);
    return opinions;
  }
}

function revise(links: readonly Link[], owed: number, tilt: number): void {
  const risks = links.map(({ opinions, own }) =>
    toRisk(opinions.reduce((odds, opinion) => odds * opinion, tilt) / opinions[own]),
  );
  links.forEach(({ opinions, own }, index) => {
    const chances = minesBeside(links, risks, index, owed);
    const wanted = clampRisk(chances[owed - 1] / (chances[owed - 1] + chances[owed]));
    const risk = STRIDE * wanted + (1 - STRIDE) * toRisk(opinions[own]);
    opinions[own] = risk / (1 - risk);
  });
}

/** The chance of each number of mines, up to `most`, in a clue's cells but one of box `skipped`. */
function minesBeside(
  links: readonly Link[],
  risks: readonly number[],
  skipped: number,
  most: number,
): number[] {
  const chances = zeros(most + 1);
  chances[0] = 1;
  for (let index = 0; index < links.length; index++) {
    const risk = risks[index];
    for (let cell = Number(index === skipped); cell < links[index].size; cell++) {
      for (let mines = most; mines > 0; mines--) {
        chances[mines] = chances[mines] * (1 - risk) + chances[mines - 1] * risk;
      }
      chances[0] *= 1 - risk;
    }
  }
  return chances;
}
