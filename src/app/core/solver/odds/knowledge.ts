import { isOpen } from '../../engine/cell';
import { NeighbourTable, neighbourTable } from '../../engine/grid';
import { View } from '../view';

export const UNKNOWN = 0;
/** Proven safe, and still covered. */
export const SAFE = 1;
export const MINED = 2;
export const OPEN = 3;

/** What has been proven about a board so far. It grows in place as cells settle and open. */
export class Knowledge {
  /** Cells proven safe since this was made or copied, in the order of their proofs. */
  readonly safe: number[] = [];
  readonly mines: number[] = [];
  /** Clues to look at again, because a neighbour has settled. */
  private readonly pending: number[] = [];

  private constructor(
    readonly table: NeighbourTable,
    readonly status: Uint8Array,
    /** A cell's number (0 while it is covered) less the proven mines beside it. */
    readonly owed: Int8Array,
    readonly unknownNear: Uint8Array,
    public unknown: number,
    public minesLeft: number,
  ) {}

  static of(view: View): Knowledge {
    const table = neighbourTable(view);
    const { cells } = view;
    const count = cells.length;
    const known = new Knowledge(
      table,
      new Uint8Array(count),
      new Int8Array(count),
      new Uint8Array(count),
      0,
      view.mines,
    );
    for (let cell = 0; cell < count; cell++) {
      if (isOpen(cells[cell])) continue;
      known.unknown++;
      const around = table[cell];
      for (let index = 0; index < around.length; index++) known.unknownNear[around[index]]++;
    }
    for (let cell = 0; cell < count; cell++) if (isOpen(cells[cell])) known.open(cell, cells[cell]);
    return known;
  }

  /** A copy to try something on. Call `applySingleClues` first. */
  copy(): Knowledge {
    return new Knowledge(
      this.table,
      this.status.slice(),
      this.owed.slice(),
      this.unknownNear.slice(),
      this.unknown,
      this.minesLeft,
    );
  }

  /** Records the proof of an unknown cell. */
  settle(cell: number, isMine: boolean): void {
    const { status, owed, unknownNear, pending } = this;
    status[cell] = isMine ? MINED : SAFE;
    (isMine ? this.mines : this.safe).push(cell);
    this.unknown--;
    if (isMine) this.minesLeft--;
    const around = this.table[cell];
    for (let index = 0; index < around.length; index++) {
      const near = around[index];
      unknownNear[near]--;
      if (isMine) owed[near]--;
      if (status[near] === OPEN && this.isDecided(near)) pending.push(near);
    }
  }

  /** Shows the number of a safe cell, or adds to the number of an open one. */
  open(cell: number, clue: number): void {
    this.status[cell] = OPEN;
    this.owed[cell] += clue;
    if (this.isDecided(cell)) this.pending.push(cell);
  }

  /** Settles all that one clue at a time can prove. False if the clues contradict each other. */
  applySingleClues(): boolean {
    const { status, owed, unknownNear, pending } = this;
    for (let clue = pending.pop(); clue !== undefined; clue = pending.pop()) {
      // A number may have been corrected since the clue was noted.
      if (!this.isDecided(clue)) continue;
      if (owed[clue] < 0 || owed[clue] > unknownNear[clue]) return false;
      const areMines = owed[clue] > 0;
      const around = this.table[clue];
      for (let index = 0; unknownNear[clue] > 0; index++) {
        if (status[around[index]] === UNKNOWN) this.settle(around[index], areMines);
      }
    }
    return this.minesLeft >= 0 && this.minesLeft <= this.unknown;
  }

  /** Whether a cell is open and still says something about an unknown neighbour. */
  isLiveClue(cell: number): boolean {
    return this.unknownNear[cell] > 0 && this.status[cell] === OPEN;
  }

  /** Whether a clue fills its unknown neighbours, empties them, or cannot be met. */
  private isDecided(clue: number): boolean {
    const owed = this.owed[clue];
    const room = this.unknownNear[clue];
    return room === 0 ? owed !== 0 : owed <= 0 || owed >= room;
  }
}
