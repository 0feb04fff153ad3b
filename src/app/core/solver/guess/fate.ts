// What Fair and Strict make of opening a cell. It follows from the position alone.
import { Budget } from '../budget';
import { Knowledge } from '../odds/knowledge';
import { Odds } from '../odds/solve';
import { View } from '../view';
import { isUnavoidable } from './unavoidable';
import { Rules } from '../../engine/game';

const GUESS_RULES = ['fair', 'strict'] as const;
/** Each is the rule of the mode of that name. */
export type GuessRule = (typeof GUESS_RULES)[number];

export const hasGuessRule = ({ mode, isFixed }: Rules): boolean =>
  !isFixed && GUESS_RULES.some((rule) => rule === mode);

/** `safe` and `loses` hold whatever the mines are. With `chance`, it goes as they lie. */
export type Fate = 'safe' | 'loses' | 'chance';

const UNAVOIDABLE_STEPS = 5_000_000;
const OVERLAY_STEPS = 20_000_000;

/** The view with every certain cell settled. */
export function knowledgeOf(view: View, { safe, mines }: Odds): Knowledge {
  const known = Knowledge.of(view);
  for (const cell of safe) known.settle(cell, false);
  for (const cell of mines) known.settle(cell, true);
  known.applySingleClues();
  return known;
}

/** Where the solver's budget runs out, the doubt goes to the player. */
export function fateOf(rule: GuessRule, view: View, odds: Odds, cell: number): Fate {
  const risk = odds.probabilities[cell];
  if (risk === 1) return 'loses';
  if (risk === 0 || !odds.safe.length || !odds.exact) return 'safe';
  const budget = new Budget(UNAVOIDABLE_STEPS);
  if (isUnavoidable(knowledgeOf(view, odds), odds.probabilities, cell, budget) ?? true)
    return 'safe';
  return rule === 'strict' ? 'loses' : 'chance';
}

/** The odds with no risk on the guesses that both rules forgive. The certain cells stay as they are. */
export function withoutForgivenRisks(view: View, odds: Odds): Odds {
  const { safe, exact, probabilities: risks } = odds;
  const known = knowledgeOf(view, odds);
  const budget = new Budget(OVERLAY_STEPS);
  const probabilities = risks.slice();
  // The most enclosed cells first, since the budget may not reach them all.
  const guesses = [...risks.keys()]
    .filter((cell) => risks[cell] > 0 && risks[cell] < 1)
    .sort((a, b) => known.unknownNear[a] - known.unknownNear[b]);
  for (const cell of guesses) {
    const isForced = !safe.length || !exact;
    if (isForced || (budget.left > 0 && isUnavoidable(known, risks, cell, budget)))
      probabilities[cell] = 0;
  }
  return { ...odds, probabilities };
}
