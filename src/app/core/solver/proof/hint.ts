import { FLAG } from '../../engine/cell';
import { explainCell, explainEasiest, quickOdds } from './explain';
import { bestGuess } from '../guess/guess';
import { Proof } from './proof';
import { countCovered } from './proof-clues';
import { View } from '../view';
import { Fate, GuessRule, fateOf } from '../guess/fate';

export interface SafeHint {
  readonly kind: 'safe';
  readonly cell: number;
  readonly proof: Proof;
  /** Proves that a flagged cell is safe. It is the same cell when the hint's own is flagged. */
  readonly wrongFlag?: Proof;
}

/** No flag is provably wrong here, since a wrong flag's cell would be a safe one. */
export interface GuessHint {
  readonly kind: 'guess';
  readonly cell: number;
  /** The chance of a mine, from 0 to 1. */
  readonly risk: number;
  /** When false, the risk is an estimate, and a safe cell may have been missed. */
  readonly exact: boolean;
  readonly flagged: boolean;
}

/** `unopened` has no clue to go by, and `cleared` has no cell left to open. */
export type Hint = SafeHint | GuessHint | { readonly kind: 'unopened' | 'cleared' };

/** What there is to say of one covered cell: its proof, or its odds where there is none. */
export type Why =
  | { readonly kind: 'proof'; readonly proof: Proof }
  | {
      readonly kind: 'odds';
      readonly cell: number;
      readonly risk: number;
      /** When false, the risk is an estimate, and a proof may have been missed. */
      readonly exact: boolean;
      /** Whether some other cell is proven safe. */
      readonly safeExists: boolean;
      /** What opening it would do. */
      readonly fate: Fate;
    };

export function why(view: View, cell: number, rule?: GuessRule): Why {
  const odds = quickOdds(view);
  const proof = explainCell(view, cell, odds);
  if (proof) return { kind: 'proof', proof };
  const { probabilities, exact, safe } = odds;
  const fate = rule ? fateOf(rule, view, odds, cell) : 'chance';
  return {
    kind: 'odds',
    cell,
    risk: probabilities[cell],
    exact,
    safeExists: safe.length > 0,
    fate,
  };
}

/** The easiest safe cell near `near`, which is the player's last cell or `OFF_GRID`. */
export function hintFor(view: View, near: number): Hint {
  const covered = countCovered(view);
  if (covered === view.cells.length) return { kind: 'unopened' };
  if (covered === view.mines) return { kind: 'cleared' };

  const isFlagged = (cell: number): boolean => view.cells[cell] === FLAG;
  const odds = quickOdds(view);
  const { safe } = odds;
  if (!safe.length) {
    const { cell, risk } = bestGuess(view, odds);
    return { kind: 'guess', cell, risk, exact: odds.exact, flagged: isFlagged(cell) };
  }
  const proof = explainEasiest(view, safe, false, near);
  const hint = { kind: 'safe', cell: proof.cell, proof } as const;
  const wrongFlags = safe.filter(isFlagged);
  if (!wrongFlags.length) return hint;
  const wrongFlag = isFlagged(proof.cell) ? proof : explainEasiest(view, wrongFlags, false, near);
  return { ...hint, wrongFlag };
}
