/**
 * Two clues at a time. If one clue owes more than another by exactly the number of unknown cells
 * that it has to itself, then those cells are all mines, and the other's own cells are all safe.
 * Counting proves the same, but this is far cheaper and settles most of a game.
 */
import { Knowledge, OPEN, UNKNOWN } from './knowledge';

/** Settles all that one or two clues at a time can prove. False if the clues contradict. */
export function applyLocalRules(known: Knowledge): boolean {
  const overlaps = new Overlaps(known);
  while (known.applySingleClues()) if (!overlaps.sweep()) return true;
  return false;
}

export class Overlaps {
  /** How many unknown neighbours each clue had when it was last compared with the others. */
  private readonly roomWhenChecked: Uint8Array;
  /** For the clue in hand, how many unknown cells each other clue shares with it. */
  private readonly shared: Uint8Array;

  constructor(private readonly known: Knowledge) {
    this.roomWhenChecked = new Uint8Array(known.status.length);
    this.shared = new Uint8Array(known.status.length);
  }

  /** Looks once at each clue that has changed, and says whether any cell was settled. */
  sweep(): boolean {
    const { known, roomWhenChecked } = this;
    const { status, unknownNear } = known;
    const unknownBefore = known.unknown;
    for (let clue = 0; clue < status.length; clue++) {
      if (status[clue] !== OPEN || unknownNear[clue] === roomWhenChecked[clue]) continue;
      roomWhenChecked[clue] = unknownNear[clue];
      if (unknownNear[clue] > 0) this.compareWithOthers(clue);
    }
    return known.unknown < unknownBefore;
  }

  private compareWithOthers(clue: number): void {
    const { shared } = this;
    const { table, status } = this.known;
    const others: number[] = [];
    for (const cell of table[clue]) {
      if (status[cell] !== UNKNOWN) continue;
      for (const other of table[cell]) {
        if (status[other] === OPEN && other !== clue && shared[other]++ === 0) others.push(other);
      }
    }
    // Once a cell has settled, the shared counts are out of date.
    let settled = false;
    for (const other of others) {
      settled ||=
        this.deduce(clue, other, shared[other]) || this.deduce(other, clue, shared[other]);
      shared[other] = 0;
    }
    if (settled) this.roomWhenChecked[clue] = 0;
  }

  private deduce(fuller: number, emptier: number, shared: number): boolean {
    const { owed, unknownNear } = this.known;
    const own = unknownNear[fuller] - shared;
    if (owed[fuller] - owed[emptier] !== own) return false;
    if (own === 0 && unknownNear[emptier] === shared) return false;
    this.settleOwnCells(fuller, emptier, true);
    this.settleOwnCells(emptier, fuller, false);
    return true;
  }

  private settleOwnCells(clue: number, other: number, areMines: boolean): void {
    const { known } = this;
    for (const cell of known.table[clue]) {
      if (known.status[cell] === UNKNOWN && !known.table[other].includes(cell)) {
        known.settle(cell, areMines);
      }
    }
  }
}
