// Names each group of cells, by its looks and by the rules of the game together.
import { minBy, range, sumBy, uniq } from 'es-toolkit';
import { COVERED, isOpen } from '../engine/cell';
import { NeighbourTable, Size, cellCount, neighbourTable } from '../engine/grid';
import { costsOfOpening, sharedGroundCost } from './ground-costs';
import { Group, MOST_ALIKE, byArea } from './groups';
import { Look } from './look';
import { CODES, lookCostsOf } from './look-costs';
import { IMPOSSIBLE, ruleCost } from './rule-costs';
import { startsFor } from './starts';

/** What the rules must gain for cells that look alike to get different names. */
const PARTING_COST = 8;
const ROUNDS = 4;

export function bestLabelling(
  size: Size,
  groups: readonly Group[],
  looks: readonly Look[],
): Labelling {
  const whole = bestFor(size, groups, looks);
  const parts = byArea(groups, neighbourTable(size));
  const parted = parts.length > groups.length ? bestFor(size, parts, looks) : whole;
  return parted.cost() < whole.cost() - PARTING_COST ? parted : whole;
}

function bestFor(size: Size, groups: readonly Group[], looks: readonly Look[]): Labelling {
  const lookCosts = groups.map((group) => lookCostsOf(group, looks));
  const all = startsFor(groups, lookCosts).map(
    (start) => new Labelling(size, groups, lookCosts, start),
  );
  return minBy(all, (labelling) => labelling.costWithGrounds()) ?? all[0];
}

/** The cheapest names for the groups that a search by single changes finds. */
class Labelling {
  readonly cells: Uint8Array;
  private readonly table: NeighbourTable;
  private groundCosts: number[];
  private readonly reaches: number[][];

  constructor(
    size: Size,
    readonly groups: readonly Group[],
    private readonly lookCosts: readonly number[][],
    start: readonly number[],
  ) {
    this.table = neighbourTable(size);
    this.cells = new Uint8Array(cellCount(size));
    this.groundCosts = groups.map(() => 0);
    this.reaches = groups.map(({ cells }) =>
      uniq(cells.flatMap((cell) => [cell, ...this.table[cell]])),
    );
    start.forEach((code, group) => this.name(group, code));
    // With no number, nothing is open.
    if (!this.cells.some(isOpen)) return;
    const blanks = range(groups.length).filter((group) => lookCosts[group][0] < 2);
    const touching = this.touchingSets(blanks);
    for (let round = 0; round < ROUNDS; round++) {
      for (const set of touching) this.improve(set, [0, COVERED]);
      this.swapIfBetter(blanks);
      this.groundCosts = costsOfOpening(groups, this.areOpen());
      const changes = groups.filter((_, group) => this.improve([group], CODES));
      if (round && !changes.length) break;
    }
  }

  /** By the marks and the rules alone. */
  cost(): number {
    const all = range(this.groups.length);
    const open = all.filter((group) => isOpen(this.codeOf(group)));
    return (
      this.costOf(all) - sumBy(open, (group) => this.groundCosts[group] * this.weightOf(group))
    );
  }

  /** For comparing labellings of the same groups. */
  costWithGrounds(): number {
    return this.cost() + sharedGroundCost(this.groups, this.areOpen());
  }

  /** How much dearer a group's next best name is. */
  marginOf(group: number): number {
    const own = this.codeOf(group);
    const costs = CODES.map((code) => this.costAs([group], code));
    this.name(group, own);
    return Math.min(...costs.filter((_, at) => CODES[at] !== own)) - costs[CODES.indexOf(own)];
  }

  breaksRules(cell: number): boolean {
    return ruleCost(this.cells, this.table, cell) > IMPOSSIBLE / 3;
  }

  /** Cells that look alike mislead alike, so many are less than that many times the evidence. */
  private weightOf(group: number): number {
    return Math.min(this.groups[group].cells.length, MOST_ALIKE) ** 0.8;
  }

  private codeOf(group: number): number {
    return this.cells[this.groups[group].cells[0]];
  }

  private areOpen(): boolean[] {
    return this.groups.map((_, group) => isOpen(this.codeOf(group)));
  }

  private name(group: number, code: number): void {
    for (const cell of this.groups[group].cells) this.cells[cell] = code;
  }

  /** Gives the groups the best one of these names, if that beats those they have. */
  private improve(groups: readonly number[], codes: readonly number[]): boolean {
    const before = groups.map((group) => this.codeOf(group));
    const now = this.costOf(groups);
    const costs = codes.map((code) => this.costAs(groups, code));
    const isBetter = Math.min(...costs) < now - 1e-6;
    const best = codes[costs.indexOf(Math.min(...costs))];
    groups.forEach((group, at) => this.name(group, isBetter ? best : before[at]));
    return isBetter;
  }

  private costAs(groups: readonly number[], code: number): number {
    for (const group of groups) this.name(group, code);
    return this.costOf(groups);
  }

  private costOf(groups: readonly number[]): number {
    const reach =
      groups.length > 1
        ? uniq(groups.flatMap((group) => this.reaches[group]))
        : this.reaches[groups[0]];
    const looks = sumBy(groups, (group) => {
      const code = this.codeOf(group);
      const each = this.lookCosts[group][code] + (isOpen(code) ? this.groundCosts[group] : 0);
      return each * this.weightOf(group);
    });
    return looks + sumBy(reach, (cell) => ruleCost(this.cells, this.table, cell));
  }

  /** No single change leads back from zeros and covered cells that have each other's names. */
  private swapIfBetter(blanks: readonly number[]): void {
    const swap = (): void => {
      for (const group of blanks) {
        if (this.codeOf(group) === 0) this.name(group, COVERED);
        else if (this.codeOf(group) === COVERED) this.name(group, 0);
      }
    };
    const before = this.costWithGrounds();
    swap();
    if (this.costWithGrounds() >= before) swap();
  }

  /** Blank groups whose cells mostly touch are all zeros or all covered, as on a chequered board. */
  private touchingSets(blanks: readonly number[]): number[][] {
    const groupAt = new Map(
      blanks.flatMap((group) => this.groups[group].cells.map((cell) => [cell, group])),
    );
    const touched = (group: number): number[] =>
      uniq(this.reaches[group].flatMap((cell) => groupAt.get(cell) ?? []));
    const sets = new Map<string, number[]>();
    for (const first of blanks) {
      const near = new Set(touched(first));
      sets.set(String([...near].sort()), [...near]);
      for (const group of near) for (const next of touched(group)) near.add(next);
      sets.set(String([...near].sort()), [...near]);
    }
    return [...blanks.map((group) => [group]), ...sets.values()];
  }
}
