import { Budget } from '../budget';
import { findPattern } from './pattern';
import { Deduction, Proof, Step, TotalStep } from './proof';
import { Claim, checkClaim, minimise } from './proof-check';
import { Clue, shown } from './proof-clues';
import { Derivation, conclusionsOf, givensOf } from './proof-rules';
import { View } from '../view';

/** More sentences than this are too many to follow by ear. */
const MAX_SENTENCES = 5;
const SENTENCES: Partial<Record<Step['kind'], number>> = { overlap: 3, chain: 4, cases: 3 };
const TOTAL_CHECK_STEPS = 20_000;

/** A proof in full: plain deductions, then the step that reaches the cell from `givens`. */
interface Argument {
  readonly leadUp: readonly Deduction[];
  readonly last: Step;
  readonly givens: readonly number[];
}

/** Cuts clues that force the claim down to those that it needs, and puts their argument in steps. */
export function proofFrom(
  view: View,
  enough: readonly Clue[],
  claim: Claim,
  budget: Budget,
): Proof {
  const { clues, minimal } = minimise(enough, claim, budget);
  const { cell, isMine } = claim;
  const derivation = new Derivation(clues).run(cell);
  const argument = argue(derivation, clues, claim);
  const { leadUp, last } = argument;
  const deductions = 'givenMines' in last ? [...leadUp, last] : leadUp;
  const deduced = (kind: 'mines' | 'safe', own: boolean): number[] =>
    ascending([...(own ? [cell] : []), ...deductions.flatMap((step) => step[kind])]);
  const steps = shorten(argument, derivation);
  return {
    cell,
    isMine,
    clues: ascending(clues.map((clue) => clue.cell)),
    usesTotal: claim.total !== undefined,
    minimal,
    mines: deduced('mines', isMine),
    safe: deduced('safe', !isMine),
    steps,
    pattern: findPattern(view, steps),
  };
}

const lengthOf = (steps: readonly Step[]): number =>
  steps.reduce((sum, { kind }) => sum + (SENTENCES[kind] ?? 1), 0);

const ascending = (cells: number[]): number[] => [...new Set(cells)].sort((a, b) => a - b);

function argue(derivation: Derivation, clues: readonly Clue[], claim: Claim): Argument {
  const { facts } = derivation;
  if (facts.has(claim.cell)) {
    const steps = derivation.support([claim.cell]);
    const [last] = steps.splice(-1);
    return { leadUp: steps, last, givens: givensOf(last) };
  }
  const givens = [...facts.keys()];
  const leadUp = derivation.support(givens);
  const unfinished = clues.filter(({ covered }) => covered.some((cell) => !facts.has(cell)));
  if (claim.total) {
    const last: TotalStep = {
      kind: 'total',
      total: claim.total.mines,
      placed: givens.filter((cell) => facts.get(cell)).length,
      clues: unfinished.map(shown),
      otherwise: howTotalFails(clues, claim),
    };
    // The step counts the placed mines itself, so none of them needs telling.
    return { leadUp, last, givens: [] };
  }
  const cases = { kind: 'cases', clues: unfinished.map(shown) } as const;
  return chain(clues, claim) ?? { leadUp, last: cases, givens };
}

function howTotalFails(clues: readonly Clue[], claim: Claim): TotalStep['otherwise'] {
  const check = checkClaim(clues, claim, new Budget(TOTAL_CHECK_STEPS));
  return check === 'too-many' || check === 'too-few' ? check : 'mismatch';
}

function chain(clues: readonly Clue[], { cell, isMine }: Claim): Argument | undefined {
  const derivation = new Derivation(clues).run();
  const certain = new Set(derivation.facts.keys());
  derivation.suppose(cell, !isMine);
  const { failure } = derivation.run();
  if (!failure) return undefined;
  const steps = derivation.support(failure.givens);
  const isCertain = (step: Deduction): boolean => conclusionsOf(step).every((c) => certain.has(c));
  const links = steps.filter((step) => !isCertain(step));
  return {
    leadUp: steps.filter(isCertain),
    last: { kind: 'chain', links, contradiction: failure.contradiction },
    givens: [...links.flatMap(givensOf), ...failure.givens].filter((given) => certain.has(given)),
  };
}

/** Tells a short argument whole. A long one is told from its last overlap, which is its insight. */
function shorten({ leadUp, last, givens }: Argument, { facts }: Derivation): Step[] {
  if (last.kind === 'total') return [last];
  const whole = [...leadUp, last];
  if (lengthOf(whole) <= MAX_SENTENCES) return whole;

  const overlap = leadUp.findLastIndex((step) => step.kind === 'overlap');
  const fromOverlap = overlap < 0 ? [] : leadUp.slice(overlap);
  const told = lengthOf([...fromOverlap, last]) < MAX_SENTENCES ? fromOverlap : [];
  if (told.length === leadUp.length) return whole;
  const untold = new Set(leadUp.slice(0, leadUp.length - told.length).flatMap(conclusionsOf));
  const taken = ascending([...told.flatMap(givensOf), ...givens]).filter((c) => untold.has(c));
  const mines = taken.filter((cell) => facts.get(cell));
  const safe = taken.filter((cell) => !facts.get(cell));
  return [{ kind: 'summary', mines, safe }, ...told, last];
}
