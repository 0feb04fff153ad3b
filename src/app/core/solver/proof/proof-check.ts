/**
 * Decides whether some of a board's clues force a cell. The solver can't answer that, since it
 * always uses every clue and the total.
 *
 * Suppose the opposite, and look for the mine counts that the clues then allow. Cells are decided
 * one at a time. All that the future needs of the past is how many mines each half-finished clue
 * has so far, so partial layouts that agree on that are merged, keeping their mine counts as the
 * bits of one number. The cell is forced if no count is left, or none that fits the total.
 */
import { Budget } from '../budget';
import { Clue, cellsKnownAs, cluesByCell, linkedClues, remainders } from './proof-clues';

export interface Claim {
  readonly cell: number;
  readonly isMine: boolean;
  /** When the total may be used: this many mines lie in this many covered cells. */
  readonly total?: { readonly mines: number; readonly cells: number };
}

/** Why the opposite of a claim is impossible, or that it is possible, or that work ran out. */
type Check = 'clues' | 'too-many' | 'too-few' | 'mismatch' | 'possible' | 'unknown';

/** A state has one digit for each half-finished clue, and 16 such digits fit in a double. */
const BASE = 9;
const PLACES = Array.from({ length: 16 }, (_, digit) => BASE ** (15 - digit));
const STEPS_PER_CELL = 8;

export const isForced = (check: Check): boolean => check !== 'possible' && check !== 'unknown';

export function checkClaim(clues: readonly Clue[], claim: Claim, budget: Budget): Check {
  if (budget.left <= 0) return 'unknown';
  const facts = new Map([[claim.cell, !claim.isMine]]);
  if (!propagate(clues, facts, budget)) return 'clues';
  const byCell = cluesByCell(remainders(clues, facts));
  const counts = mineCounts(byCell, budget);
  if (counts === undefined) return 'unknown';
  if (counts === 0n) return 'clues';
  if (!claim.total) return 'possible';

  let most = claim.total.mines;
  for (const isMine of facts.values()) most -= Number(isMine);
  const fewest = Math.max(0, most - (claim.total.cells - facts.size - byCell.size));
  const lowEnough = most < 0 ? 0n : BigInt.asUintN(most + 1, counts);
  if (lowEnough === 0n) return 'too-many';
  if (lowEnough >> BigInt(fewest)) return 'possible';
  return lowEnough === counts ? 'too-few' : 'mismatch';
}

/** Bit n is set if n mines in the clues' cells can meet them all. Nothing if work ran out. */
export function allowedMineCounts(clues: readonly Clue[], budget: Budget): bigint | undefined {
  const facts = new Map<number, boolean>();
  if (!propagate(clues, facts, budget)) return 0n;
  const counts = mineCounts(cluesByCell(remainders(clues, facts)), budget);
  return counts && counts << BigInt(cellsKnownAs(facts, true).length);
}

/** Drops every clue that the claim can do without, trying the last first. */
export function minimise(
  clues: readonly Clue[],
  claim: Claim,
  budget: Budget,
): { clues: readonly Clue[]; minimal: boolean } {
  let kept = clues;
  let minimal = true;
  for (const clue of [...clues].reverse()) {
    if (budget.left <= 0) return { clues: kept, minimal: false };
    const rest = kept.filter((other) => other !== clue);
    const check = checkClaim(rest, claim, budget);
    if (isForced(check)) kept = rest;
    if (check === 'unknown') minimal = false;
  }
  return { clues: kept, minimal };
}

/** Adds what single clues decide, which is most of a late board. False on a contradiction. */
function propagate(clues: readonly Clue[], facts: Map<number, boolean>, budget: Budget): boolean {
  for (let before = -1; before !== facts.size && budget.left > 0;) {
    before = facts.size;
    budget.spend(clues.length);
    for (const clue of clues) if (!settle(clue, facts)) return false;
  }
  return true;
}

function settle({ value, covered }: Clue, facts: Map<number, boolean>): boolean {
  let needed = value;
  let undecided = 0;
  for (const cell of covered) {
    const fact = facts.get(cell);
    if (fact === undefined) undecided++;
    else if (fact) needed--;
  }
  if (needed < 0 || needed > undecided) return false;
  if (undecided > 0 && (needed === 0 || needed === undecided)) {
    for (const cell of covered) if (!facts.has(cell)) facts.set(cell, needed > 0);
  }
  return true;
}

/** A half-finished clue: where its digit is in a state, and how many cells it has to go. */
interface Tally {
  readonly value: number;
  readonly place: number;
  cellsLeft: number;
}

/** Bit n is set if some layout with n mines satisfies the clues. Nothing if that is too much work. */
function mineCounts(byCell: ReadonlyMap<number, Clue[]>, budget: Budget): bigint | undefined {
  const freePlaces = [...PLACES];
  const tallies = new Map<Clue, Tally>();
  let states = new Map([[0, 1n]]);
  for (const cell of cellOrder(byCell)) {
    const touched: Tally[] = [];
    for (const clue of byCell.get(cell) ?? []) {
      const place = tallies.get(clue)?.place ?? freePlaces.pop();
      if (place === undefined) return undefined;
      const tally = tallies.get(clue) ?? {
        value: clue.value,
        place,
        cellsLeft: clue.covered.length,
      };
      tallies.set(clue, tally);
      tally.cellsLeft--;
      touched.push(tally);
    }
    if (!budget.spend(STEPS_PER_CELL + states.size)) return undefined;
    states = decideCell(states, touched);
    if (states.size === 0) return 0n;
    for (const { place, cellsLeft } of touched) if (cellsLeft === 0) freePlaces.push(place);
  }
  return budget.left > 0 ? states.get(0) : undefined;
}

function decideCell(states: Map<number, bigint>, touched: readonly Tally[]): Map<number, bigint> {
  const next = new Map<number, bigint>();
  for (const [state, counts] of states) {
    for (let mine = 0; mine <= 1; mine++) {
      const after = stateAfter(state, touched, mine);
      if (after >= 0) next.set(after, (next.get(after) ?? 0n) | (mine ? counts << 1n : counts));
    }
  }
  return next;
}

/** -1 if a clue is broken. A finished clue's digit goes back to 0. */
function stateAfter(state: number, touched: readonly Tally[], mine: number): number {
  let after = state;
  for (const { value, place, cellsLeft } of touched) {
    const before = Math.floor(state / place) % BASE;
    if (before + mine > value || before + mine + cellsLeft < value) return -1;
    after += (cellsLeft === 0 ? -before : mine) * place;
  }
  return after;
}

/** Sweeps each linked group of clues from one end, which keeps few of them half-finished. */
function cellOrder(byCell: ReadonlyMap<number, Clue[]>): Set<number> {
  const order = new Set<number>();
  for (const start of byCell.keys()) {
    if (order.has(start)) continue;
    const [farthest] = linkedClues(byCell, start).slice(-1);
    for (const { covered } of linkedClues(byCell, farthest.covered[0])) {
      for (const cell of covered) order.add(cell);
    }
  }
  return order;
}
