/**
 * Finds small proofs. Three searches run in order of how hard their results are to follow: the
 * rules that people use, then any set of linked clues, then the clues with the mine total. Each
 * gives clues that are enough, and `proofFrom` drops those that aren't needed.
 */
import { neighbourTable } from '../../engine/grid';
import { Budget } from '../budget';
import { Deduction, Proof } from './proof';
import { Claim, checkClaim, isForced, minimise } from './proof-check';
import {
  Clue,
  cellsKnownAs,
  cheapestFirst,
  cluesByCell,
  cluesOf,
  countCovered,
  distance,
  linkedClues,
  remainders,
} from './proof-clues';
import { Derivation, cluesIn, givensOf } from './proof-rules';
import { proofFrom } from './proof-steps';
import { Odds, solve } from '../odds/solve';
import { View } from '../view';

const SOLVER_STEPS = 2_000_000;
const PROOF_STEPS = 100_000;
/** How many of the likeliest cells get a whole proof before the best is chosen. */
const SHORTLIST = 6;
/** One clue fewer is worth looking this many cells farther from the last move. */
const CELLS_PER_CLUE = 4;
const FIRST_REACH = 4;
/** A safe cell's clue, that clue's mine, and the clue that proves the mine. */
const EASY_REACH = 3;

/** The odds, from less work than the solver allows by default: a player is waiting for these. */
export function quickOdds(view: View): Odds {
  return solve(view, SOLVER_STEPS);
}

/** Why a cell is safe or is a mine. Nothing for a cell that isn't proven to be either. */
export function explainCell(view: View, cell: number, odds = quickOdds(view)): Proof | undefined {
  const isMine = odds.mines.includes(cell);
  if (!isMine && !odds.safe.includes(cell)) return undefined;
  return explainEasiest(view, [cell], isMine, cell);
}

/** Of the few safe cells nearest to `near`, the one that the clues around them show first. */
export function easiestSafeCell(view: View, safe: readonly number[], near: number): number {
  const nearest = cheapestFirst(safe, (cell) => distance(view, near, cell)).slice(0, SHORTLIST);
  const table = neighbourTable(view);
  const around = new Set(nearest);
  for (let ring = 0; ring < EASY_REACH; ring++) {
    for (const cell of [...around]) table[cell].forEach((next) => around.add(next));
  }
  return firstFound(view, new Derivation(cluesOf(view, around)), nearest, near)[0] ?? nearest[0];
}

/** The easiest proof of any one of `cells`, which must all be certain, and not be empty. */
export function explainEasiest(
  view: View,
  cells: readonly number[],
  isMine: boolean,
  near: number,
): Proof {
  const search = new Search(view, isMine);
  const best = (proofs: Proof[]): Proof | undefined =>
    cheapestFirst(proofs, ({ cell, clues }) => effort(view, near, cell, clues.length))[0];

  const easy = firstFound(view, search.derivation, cells, near).slice(0, SHORTLIST);
  const nearest = cheapestFirst(cells, (cell) => distance(view, near, cell));
  return (
    best(easy.map((cell) => search.byRules(cell))) ??
    best(search.byLinkedClues(nearest)) ??
    search.byTotal(nearest)
  );
}

function effort(view: View, near: number, cell: number, clues: number): number {
  return clues * CELLS_PER_CLUE + distance(view, near, cell);
}

/** Runs the rules until they reach any of `cells`, and returns those reached, likeliest first. */
function firstFound(
  view: View,
  rules: Derivation,
  cells: readonly number[],
  near: number,
): number[] {
  const wanted = new Set(cells);
  for (let round = rules.advance(); round.length; round = rules.advance()) {
    const reached = round.flatMap((step) =>
      [...step.safe, ...step.mines]
        .filter((cell) => wanted.has(cell))
        .map((cell) => ({ cell, step })),
    );
    if (!reached.length) continue;
    const ranked = cheapestFirst(reached, ({ cell, step }) =>
      effort(view, near, cell, givensOf(step).length),
    );
    return [...new Set(ranked.map(({ cell }) => cell))];
  }
  return [];
}

class Search {
  readonly derivation: Derivation;
  private readonly clues: Map<number, Clue>;
  private readonly budget = new Budget(PROOF_STEPS);

  constructor(
    private readonly view: View,
    private readonly isMine: boolean,
  ) {
    const clues = cluesOf(view);
    this.clues = new Map(clues.map((clue) => [clue.cell, clue]));
    this.derivation = new Derivation(clues);
  }

  byRules(cell: number): Proof {
    return this.prove([], this.derivation.support([cell]), { cell, isMine: this.isMine });
  }

  /** Proofs of the first few cells that need no total. Reaches twice as far until it has enough. */
  byLinkedClues(cells: readonly number[]): Proof[] {
    const byCell = cluesByCell(this.unfinishedClues());
    const proofs: Proof[] = [];
    for (const cell of cells) {
      // Half of the budget is kept for the total, which may be the only way.
      if (proofs.length === SHORTLIST || this.budget.spent > PROOF_STEPS / 2) break;
      const claim = { cell, isMine: this.isMine };
      const linked = linkedClues(byCell, cell);
      this.budget.spend(linked.length);
      for (
        let reach = FIRST_REACH;
        reach / 2 < linked.length || reach === FIRST_REACH;
        reach *= 2
      ) {
        const nearby = linked.slice(0, reach);
        if (!isForced(checkClaim(nearby, claim, this.budget))) continue;
        const core = this.whole(minimise(nearby, claim, this.budget).clues);
        const givens = core.flatMap(({ covered }) => covered);
        proofs.push(this.prove(core, this.derivation.support(givens), claim));
        break;
      }
    }
    return proofs;
  }

  /** All the clues and the total force whatever is certain, so this never fails. */
  byTotal(cells: readonly number[]): Proof {
    const { view, isMine, derivation } = this;
    const unfinished = this.unfinishedClues();
    const byCell = cluesByCell(unfinished);
    // "These clues use up the mines" is the plainest count, and it clears the cells beyond them.
    const cell = cells.find((candidate) => !byCell.has(candidate)) ?? cells[0];
    const total = { mines: view.mines, cells: countCovered(view) };
    const left = {
      mines: total.mines - cellsKnownAs(derivation.facts, true).length,
      cells: total.cells - derivation.facts.size,
    };
    const core = minimise(unfinished, { cell, isMine, total: left }, this.budget).clues;
    const leadUp = derivation.support([...derivation.facts.keys()]);
    return this.prove(this.whole(core), leadUp, { cell, isMine, total });
  }

  private unfinishedClues(): Clue[] {
    return remainders([...this.clues.values()], this.derivation.facts);
  }

  private whole(parts: readonly { readonly cell: number }[]): Clue[] {
    return parts.flatMap(({ cell }) => this.clues.get(cell) ?? []);
  }

  private prove(core: readonly Clue[], leadUp: readonly Deduction[], claim: Claim): Proof {
    const enough = new Set([...core, ...this.whole(leadUp.flatMap(cluesIn).reverse())]);
    return proofFrom(this.view, [...enough], claim, this.budget);
  }
}
