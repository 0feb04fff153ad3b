import { differenceBy } from 'es-toolkit';
import { Budget } from '../budget';
import { Argument } from './argument';
import { cluesBehindFlags } from './flag-clues';
import { findPattern, patternSteps } from './pattern';
import { Proof, Step } from './proof';
import { Claim, checkClaim, minimise } from './proof-check';
import { Clue } from './proof-clues';
import { View } from '../view';

const TOTAL_CHECK_STEPS = 20_000;
/** Among more clues than this, a supposition within a supposition is more than anyone follows. */
const MAX_CLUES_TO_SPLIT = 16;

/** Cuts clues that force the claim down to those that it needs, and puts their argument in steps. */
export function proofFrom(
  view: View,
  enough: readonly Clue[],
  claim: Claim,
  budget: Budget,
): Proof {
  const { clues, minimal } = minimise(enough, claim, budget);
  const proof = proofBy(view, clues, claim, minimal);
  if (!claim.total) return proof;
  // A count that passed over a plain flag would leave more mines than the counter shows.
  const more = differenceBy(cluesBehindFlags(view, proof.mines), clues, ({ cell }) => cell);
  return more.length ? proofBy(view, [...clues, ...more], claim, false) : proof;
}

function proofBy(view: View, clues: readonly Clue[], claim: Claim, minimal: boolean): Proof {
  const steps = argue(clues, claim);
  const certain = steps.flatMap(({ found }) => found).filter(({ supposed }) => !supposed);
  const cellsOf = (items: readonly { readonly cell: number }[]): number[] =>
    items.map(({ cell }) => cell).sort((a, b) => a - b);
  const mines = cellsOf(certain.filter(({ isMine }) => isMine));
  const pattern = findPattern(view, steps);
  return {
    cell: claim.cell,
    isMine: claim.isMine,
    clues: cellsOf(clues),
    usesTotal: claim.total !== undefined,
    minimal,
    mines,
    safe: cellsOf(certain.filter(({ isMine }) => !isMine)),
    steps,
    pattern,
    patternSteps: pattern ? patternSteps(view, pattern, mines) : [],
  };
}

function argue(clues: readonly Clue[], claim: Claim): Step[] {
  const leadUp = (): Argument => {
    const argument = new Argument(clues);
    argument.deduce(claim.cell);
    return argument;
  };
  const argument = leadUp();
  if (argument.knows(claim.cell)) return argument.steps;
  if (claim.total) return byTotal(argument, clues, claim);
  if (bySupposing(argument, claim)) return argument.steps;
  const cases = leadUp();
  cases.add({ kind: 'cases', clues: cases.unfinished(), ...conclusion(claim) });
  return cases.steps;
}

const conclusion = ({ cell, isMine }: Claim): { mines: number[] } | { safe: number[] } =>
  isMine ? { mines: [cell] } : { safe: [cell] };

/** Follows the opposite until a clue breaks. Returns false if none can be made to. */
function bySupposing(argument: Argument, { cell, isMine }: Claim): boolean {
  argument.suppose(cell, !isMine);
  while (!argument.deduce()) {
    const inner = refutableCase(argument);
    if (!inner || !bySupposing(argument, inner)) return false;
  }
  argument.refute();
  return true;
}

/** A claim whose opposite the rules alone refute, for where they are stuck. */
function refutableCase(argument: Argument): Claim | undefined {
  const clues = argument.unfinished();
  if (clues.length > MAX_CLUES_TO_SPLIT) return undefined;
  return [...new Set(clues.flatMap(({ undecided }) => undecided))]
    .flatMap((cell) => [false, true].map((isMine) => ({ cell, isMine })))
    .find(({ cell, isMine }) => {
      const rules = argument.rules();
      rules.suppose(cell, !isMine);
      return rules.run().failure;
    });
}

function byTotal(argument: Argument, clues: readonly Clue[], claim: Claim): Step[] {
  const check = checkClaim(clues, claim, new Budget(TOTAL_CHECK_STEPS));
  const otherwise = check === 'too-many' || check === 'too-few' ? check : 'mismatch';
  const unfinished = argument.unfinished();
  const isBeyond = unfinished.every(({ undecided }) => !undecided.includes(claim.cell));
  if (isBeyond && otherwise !== 'mismatch') {
    const kind = claim.isMine ? 'total-mines' : 'total-safe';
    argument.add({ kind, clues: unfinished, ...conclusion(claim) }, claim.total);
    return argument.steps;
  }
  argument.suppose(claim.cell, !claim.isMine);
  if (!argument.deduce()) {
    argument.add({ kind: `total-${otherwise}`, clues: argument.unfinished() }, claim.total);
  }
  argument.refute();
  return argument.steps;
}
