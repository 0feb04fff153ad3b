// Names each group of cells, by its looks and by the rules of the game together.
import { range, sumBy, uniq } from 'es-toolkit';
import { COVERED, FLAG, isOpen } from '../engine/cell';
import { NeighbourTable, Size, neighbourTable } from '../engine/grid';
import { Group, groundDistance } from './groups';
import { CLEAR_INK, Look } from './look';
import { differencesFromModels } from './models';
import { IMPOSSIBLE, ruleCost } from './rule-costs';

const CODES = [...range(9), COVERED, FLAG];
/** What a shape's difference from a model costs. */
const SHAPE_WEIGHT = 45;
/** Flags are drawn in too many ways to model, so any mark is taken to be this like one. */
const ANY_FLAG = 0.24;
/** A pole on a base is much like a 1, and 1s are commoner. */
const FLAG_HANDICAP = 0.04;
const GROUND_WEIGHT = 3;
const ROUNDS = 4;

/** The cheapest names for the groups that a search by single changes finds. */
export class Labelling {
  readonly cells: Uint8Array;
  private readonly table: NeighbourTable;
  /** For each group and `CellCode`, what its looks say against that, for one cell. */
  private readonly lookCosts: number[][];
  /** What its paper and rim say against its being open, or if negative, for it. */
  private groundCosts: number[];
  private readonly reaches: number[][];

  constructor(
    size: Size,
    private readonly groups: readonly Group[],
    looks: readonly Look[],
  ) {
    this.table = neighbourTable(size);
    this.cells = new Uint8Array(looks.length).fill(COVERED);
    this.lookCosts = groups.map(({ cells }) =>
      meanCosts(cells.slice(0, 5).map((cell) => costsOf(looks[cell]))),
    );
    this.groundCosts = groups.map(() => 0);
    this.reaches = groups.map(({ cells }) =>
      uniq(cells.flatMap((cell) => [cell, ...this.table[cell]])),
    );
    groups.forEach(({ look }, group) => {
      const costs = this.lookCosts[group];
      if (look.mark) this.name(group, costs.indexOf(Math.min(...costs)));
    });
    // With no number, nothing is open.
    if (!this.cells.some(isOpen)) return;
    for (let round = 0; round < ROUNDS; round++) {
      for (const blanks of this.touchingBlanks()) this.improve(blanks, [0, COVERED]);
      this.groundCosts = groups.map((_, group) => this.groundCost(group));
      const changes = groups.filter((_, group) => this.improve([group], CODES));
      if (round && !changes.length) break;
    }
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
      // Cells that look alike mislead alike, so many are less than that many times the evidence.
      return each * this.groups[group].cells.length ** 0.8;
    });
    return looks + sumBy(reach, (cell) => ruleCost(this.cells, this.table, cell));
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
            ? groundDistance(look, other.look) + 12 / other.cells.length
            : 255,
        ),
      );
    const [open, covered] = [nearest(true), nearest(false)];
    return Math.max(open, covered) >= 255
      ? 0
      : (GROUND_WEIGHT * (open - covered)) / (open + covered + 20);
  }
}

function costsOf({ mark, contrast }: Look): number[] {
  if (!mark) return CODES.map((code) => (code === 0 || code === COVERED ? 0 : IMPOSSIBLE - 3));
  const differences = differencesFromModels(mark.shape);
  differences.set(FLAG, Math.min(ANY_FLAG, (differences.get(FLAG) ?? 1) + FLAG_HANDICAP));
  const best = Math.min(...differences.values());
  const blank = contrast < CLEAR_INK ? (ANY_FLAG - 0.04 - best) * SHAPE_WEIGHT : IMPOSSIBLE;
  return CODES.map((code) => {
    const cost = ((differences.get(code) ?? 1) - best) * SHAPE_WEIGHT;
    return Math.min(IMPOSSIBLE, code === 0 || code === COVERED ? Math.min(cost, blank) : cost);
  });
}

const meanCosts = (all: readonly number[][]): number[] =>
  CODES.map((code) => sumBy(all, (costs) => costs[code]) / all.length);
