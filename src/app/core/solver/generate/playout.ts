import { COVERED } from '../../engine/cell';
import { Layout, minesAround } from '../../engine/layout';
import { BoardSpec, Logic } from '../../engine/levels';
import { Budget } from '../budget';
import { countLayouts } from '../odds/count';
import { findFrontier, settleCertain } from '../odds/frontier';
import { Knowledge, OPEN, UNKNOWN } from '../odds/knowledge';
import { Overlaps } from '../odds/overlaps';
import { View } from '../view';

/** A position that costs more than this to count is beyond any player, and counts as stuck. */
const STEPS_PER_COUNT = 10_000_000;
const STEPS_PER_CELL_PLAYED = 12;
const STEPS_PER_CELL_COUNTED = 6;

/**
 * Plays a board by logic alone, with the cheapest rule that works. It looks at the layout only to
 * read the number of a cell that it has proven safe. Where it stops does not depend on the rules'
 * order: it has then opened all that can be proven.
 */
export class Playout {
  readonly known: Knowledge;
  /** The hardest reasoning that it has needed so far. */
  needed: Logic = 'easy';
  private readonly overlaps: Overlaps;
  private opened = 0;

  /** `start` is a position to play on from, or the size of an unopened board. */
  constructor(
    start: BoardSpec | View,
    readonly layout: Layout,
    firstCell: number,
    private readonly budget: Budget,
    /** The hardest reasoning that it may use. */
    private readonly limit: Logic = 'hard',
  ) {
    const { rows, cols, mines } = start;
    const cells = 'cells' in start ? start.cells : new Uint8Array(layout.length).fill(COVERED);
    this.known = Knowledge.of({ rows, cols, mines, cells });
    this.overlaps = new Overlaps(this.known);
    this.known.settle(firstCell, false);
    budget.spend(layout.length * STEPS_PER_CELL_PLAYED);
  }

  /** Goes as far as logic can, and says whether that finished the board. */
  advance(): boolean {
    const { known } = this;
    do {
      this.followSingleClues();
      if (known.unknown === known.minesLeft || known.minesLeft === 0) return true;
    } while (this.reasonHarder());
    return false;
  }

  /** Opens a safe cell that logic may not have reached, as a lucky guess does. */
  reveal(cell: number): void {
    if (this.known.status[cell] === UNKNOWN) this.known.settle(cell, false);
  }

  /** Moves a mine between two unknown cells, and corrects the numbers beside them. */
  moveMine(from: number, to: number): void {
    const { known, layout } = this;
    layout[from] = 0;
    layout[to] = 1;
    for (const near of known.table[from]) if (known.status[near] === OPEN) known.open(near, -1);
    for (const near of known.table[to]) if (known.status[near] === OPEN) known.open(near, 1);
  }

  private followSingleClues(): void {
    const { known, layout } = this;
    known.applySingleClues();
    while (this.opened < known.safe.length) {
      const cell = known.safe[this.opened++];
      known.open(cell, minesAround(layout, known.table, cell));
      known.applySingleClues();
    }
  }

  private reasonHarder(): boolean {
    if (this.limit === 'easy') return false;
    if (this.needed === 'easy') this.needed = 'medium';
    if (this.overlaps.sweep()) return true;
    if (this.limit === 'medium') return false;
    this.needed = 'hard';
    return this.settleByCounting();
  }

  private settleByCounting(): boolean {
    const { known } = this;
    const allowance = new Budget(STEPS_PER_COUNT);
    const count = countLayouts(known, findFrontier(known), allowance);
    this.budget.spend(allowance.spent + known.status.length * STEPS_PER_CELL_COUNTED);
    if (typeof count === 'string') return false;
    settleCertain(known, count.groups);
    return this.opened < known.safe.length;
  }
}
