// Names each group of cells, by its looks and by the rules of the game together.
import { minBy, partition, range, sumBy, uniq } from 'es-toolkit';
import { COVERED, FLAG, isOpen } from '../engine/cell';
import { NeighbourTable, Size, cellCount, neighbourTable } from '../engine/grid';
import { Group, byArea, groundDistance } from './groups';
import { Look } from './look';
import { IMPOSSIBLE, ruleCost } from './rule-costs';
import { CODES, lookCostsOf } from './look-costs';

const GROUND_WEIGHT = 12;
/** What the rules must gain for cells that look alike to get different names. */
const PARTING_COST = 8;
const ROUNDS = 4;

/** Where a search begins. */
interface Start {
  /** How much cheaper than it looks a name is taken to be, by `CellCode`. */
  readonly bonus: Readonly<Record<number, number>>;
  readonly namesZeros: boolean;
}

const STARTS: readonly Start[] = [
  { bonus: {}, namesZeros: true },
  { bonus: { [FLAG]: 2 }, namesZeros: true },
  { bonus: { [FLAG]: 5 }, namesZeros: true },
  { bonus: { [FLAG]: -3, [COVERED]: -3 }, namesZeros: true },
  { bonus: {}, namesZeros: false },
];

/** One wrong name can hold others wrong, so it searches from several starts. */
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
  const all = STARTS.map((start) => new Labelling(size, groups, lookCosts, start));
  return minBy(all, (labelling) => labelling.cost()) ?? all[0];
}

/** The cheapest names for the groups that a search by single changes finds. */
class Labelling {
  readonly cells: Uint8Array;
  private readonly table: NeighbourTable;
  /** What each group's paper and rim say against its being open, or if negative, for it. */
  private groundCosts: number[];
  private readonly reaches: number[][];

  constructor(
    size: Size,
    readonly groups: readonly Group[],
    private readonly lookCosts: readonly number[][],
    { bonus, namesZeros }: Start,
  ) {
    this.table = neighbourTable(size);
    this.cells = new Uint8Array(cellCount(size)).fill(COVERED);
    this.groundCosts = groups.map(() => 0);
    this.reaches = groups.map(({ cells }) =>
      uniq(cells.flatMap((cell) => [cell, ...this.table[cell]])),
    );
    groups.forEach(({ look }, group) => {
      const costs = lookCosts[group].map((cost, code) => cost - (bonus[code] ?? 0));
      if (look.mark) this.name(group, costs.indexOf(Math.min(...costs)));
    });
    // With no number, nothing is open.
    if (!this.cells.some(isOpen)) return;
    if (namesZeros) this.nameZerosByGround();
    for (let round = 0; round < ROUNDS; round++) {
      for (const blanks of this.touchingBlanks()) this.improve(blanks, [0, COVERED]);
      this.groundCosts = groups.map((_, group) => this.groundCost(group));
      const changes = groups.filter((_, group) => this.improve([group], CODES));
      if (round && !changes.length) break;
    }
  }

  /** Open and covered groups share the grounds' part, so that two labellings can be compared. */
  cost(): number {
    const all = range(this.groups.length);
    const grounds = sumBy(all, (group) => this.groundCosts[group] * this.weightOf(group));
    return this.costOf(all) - grounds / 2;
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
    return this.groups[group].cells.length ** 0.8;
  }

  private codeOf(group: number): number {
    return this.cells[this.groups[group].cells[0]];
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

  /** A start: the blank cells that lie on the commonest digit's ground, where others don't. */
  private nameZerosByGround(): void {
    const [marked, blanks] = partition(
      range(this.groups.length),
      (group) => !!this.groups[group].look.mark,
    );
    const digits = marked.filter((group) => isOpen(this.codeOf(group)));
    const awayOf = (group: number): number =>
      sumBy(
        digits,
        (digit) =>
          this.groups[digit].cells.length *
          groundDistance(this.groups[group].look, this.groups[digit].look),
      );
    const aways = blanks.map(awayOf);
    const furthest = Math.max(...aways);
    blanks.forEach((group, at) => aways[at] < furthest * 0.4 && this.name(group, 0));
  }

  /** Blank groups whose cells mostly touch are all zeros or all covered, as on a chequered board. */
  private touchingBlanks(): number[][] {
    const blanks = range(this.groups.length).filter((group) => this.lookCosts[group][0] < 2);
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

  /** Compares a group's ground with those of the others that are open, and covered. */
  private groundCost(group: number): number {
    const { look } = this.groups[group];
    const nearest = (open: boolean): number =>
      Math.min(
        ...this.groups.map((other, at) =>
          at !== group && isOpen(this.codeOf(at)) === open
            ? groundDistance(look, other.look) + 20 / other.cells.length
            : 255,
        ),
      );
    const [open, covered] = [nearest(true), nearest(false)];
    return Math.max(open, covered) >= 255
      ? 0
      : (GROUND_WEIGHT * (open - covered)) / (open + covered + 30);
  }
}
