import { isOpen } from '../../engine/cell';
import { Game } from '../../engine/game';
import { explainCell, explainEasiest, quickOdds } from '../proof/explain';
import { Proof } from '../proof/proof';
import { insightOf, knownMines } from '../proof/step';
import type { Theme } from '../puzzles/themes';
import { FatalMove, fatalMove } from './review';
import { isAvoidable } from './verdict';

export interface LossReport extends FatalMove {
  /** What would have avoided the loss, or for an early guess, a safe cell to open first. */
  readonly proof?: Proof;
  /** The reasoning that the proof takes. Only an avoidable loss has one. */
  readonly theme?: Theme;
  /** For a forced guess: a cell with the lowest risk. */
  readonly safest?: number;
}

/** Why a game was lost, and what would have saved it. Returns undefined when it wasn't lost. */
export function explainLoss(game: Game): LossReport | undefined {
  const fatal = fatalMove(game);
  if (!fatal) return undefined;
  const { verdict, target, wrongFlags, lowestRisk, before } = fatal;
  if (verdict === 'first-click' || verdict === 'unavoidable-guess') return fatal;
  const odds = quickOdds(before);
  if (verdict === 'forced-guess') {
    const safest = before.cells.findIndex(
      (code, cell) => !isOpen(code) && odds.probabilities[cell] === lowestRisk,
    );
    return { ...fatal, safest: safest < 0 ? undefined : safest };
  }
  // A wrong flag that could be seen through is the mistake itself.
  const flags = wrongFlags.filter((cell) => odds.safe.includes(cell));
  const safe = flags.length ? flags : odds.safe;
  const proof =
    verdict === 'provable-mine' && !flags.length
      ? explainCell(before, target, odds)
      : safe.length && explainEasiest(before, safe, false, target);
  if (!proof) return fatal;
  return isAvoidable(verdict)
    ? { ...fatal, proof, theme: themeOfProof(proof) }
    : { ...fatal, proof };
}

/** Named after the proof that is shown, which may not be the easiest on the board. */
function themeOfProof({ steps, usesTotal, pattern }: Proof): Theme {
  if (usesTotal) return 'count';
  const insight = insightOf(steps);
  if (!insight) return 'one-clue';
  if (insight.kind !== 'overlap') return 'chain';
  if (pattern) return pattern.subtracted.length ? 'reduction' : pattern.name;
  if (knownMines(insight).length) return 'reduction';
  const [low, high] = insight.clues;
  return low.needs === high.needs ? '1-1' : '1-2';
}
