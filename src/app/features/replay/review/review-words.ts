import { cellName } from '../../../board/cell-label';
import { apply } from '../../../core/engine/apply';
import { FLAG, QUESTION } from '../../../core/engine/cell';
import { OFF_GRID, Size } from '../../../core/engine/grid';
import { CellMove } from '../../../core/engine/move';
import { Position } from '../../../core/engine/position';
import { Statistics } from '../../../core/engine/statistics/statistics';
import { Translate } from '../../../i18n/scopes';
import { percentOf } from '../../../core/solver/proof/hint-words';
import type { JudgedMove, Loss, Review } from '../../../core/solver/review/review';
import { isGuess, isPureLuck } from '../../../core/solver/review/verdict';
import type { GuessRule } from '../../../core/solver/guess/fate';

/** Seconds to one place, cut as the timer cuts them. */
export const tenths = (ms: number): string => (Math.floor(ms / 100) / 10).toFixed(1);

const oddsOf = ({ risk, lowestRisk }: JudgedMove): { risk: number; lowest: number } => ({
  risk: percentOf(risk),
  lowest: percentOf(lowestRisk),
});

/** Compares the rounded percentages that the player sees. */
const hadBestOdds = (move: JudgedMove): boolean => oddsOf(move).risk <= oddsOf(move).lowest;

/** The one sentence that a review leads with. */
export function leadWords(
  t: Translate,
  size: Size,
  review: Review,
  statistics: Statistics,
  rule?: GuessRule,
): string {
  const { loss } = review;
  const isRuled = loss && isGuess(loss.verdict) && (rule === 'strict' || isPureLuck(loss.verdict));
  if (rule && isRuled) {
    const why = isPureLuck(loss.verdict) || !loss.exact ? 'unkept' : 'strict';
    return t(`review.lead.${why}`, { cell: cellName(t, size, loss.target) });
  }
  if (loss) return lossWords(t, size, loss);
  if (statistics.result === 'unfinished') {
    const percent = Math.floor((100 * statistics.solvedBbbv) / (statistics.bbbv || 1));
    return t('review.lead.unfinished', { percent });
  }
  const { 'needless-guess': needless } = review.counts;
  const count = review.moves.filter(({ verdict }) => isGuess(verdict)).length;
  if (review.moves.some(({ exact }) => !exact)) return t('review.lead.wonTangled', { count });
  if (needless) return t('review.lead.wonNeedless', { count: needless });
  if (count) return t('review.lead.wonForced', { count });
  return t(review.moves.length > 1 ? 'review.lead.wonByLogic' : 'review.lead.wonAtOnce');
}

function lossWords(t: Translate, size: Size, loss: Loss): string {
  const at = (cell: number): string => cellName(t, size, cell);
  if (loss.wrongFlags.length) {
    return t('review.lead.wrongFlag', { flag: at(loss.wrongFlags[0]), mine: at(loss.exploded[0]) });
  }
  const params = { cell: at(loss.target), safe: at(loss.safeCell ?? 0), ...oddsOf(loss) };
  if (loss.verdict === 'first-click') return t('review.lead.firstClick', params);
  if (loss.verdict === 'provable-mine') return t('review.lead.provableMine', params);
  if (!loss.exact) return t('review.lead.tangled', params);
  if (loss.verdict === 'needless-guess') return t('review.lead.needless', params);
  if (loss.verdict === 'early-guess') return t('review.lead.early', params);
  if (loss.verdict === 'unavoidable-guess') return t('review.lead.unavoidable', params);
  return t(hadBestOdds(loss) ? 'review.lead.unlucky' : 'review.lead.forced', params);
}

/** What a click is about to do to this position. */
export function clickWords(t: Translate, before: Position, move: CellMove): string {
  if (move.cell === OFF_GRID) return t('review.click.offGrid');
  const params = { cell: cellName(t, before, move.cell) };
  const { outcome, cells } = apply(before, move);
  if (outcome.kind === 'refused' || outcome.kind === 'wrong-count') {
    return t('review.click.wasted', params);
  }
  if (move.kind !== 'mark') return t(`review.click.${move.kind}`, params);
  const code = cells[move.cell];
  const mark = code === FLAG ? 'flag' : code === QUESTION ? 'question' : 'unmark';
  return t(`review.click.${mark}`, params);
}

/** The figures behind a verdict. */
export function verdictWords(
  t: Translate,
  size: Size,
  move: JudgedMove,
  rule?: GuessRule,
): string[] {
  const { verdict, kind, target, exact } = move;
  if (move.wasSaved) return [t('review.why.saved')];
  const isFatal = 'exploded' in move;
  if (rule && isPureLuck(verdict) && !isFatal) return [t('review.why.forgiven')];
  if (rule === 'strict' && isGuess(verdict) && exact) return [t('review.why.strict')];
  const why = verdict === 'forced-guess' && hadBestOdds(move) ? 'best-guess' : verdict;
  const isRiskyChord = kind === 'chord' && verdict !== 'safe';
  return [
    ...(isRiskyChord ? [t('review.riskiest', { cell: cellName(t, size, target) })] : []),
    t(`review.why.${why}`, oddsOf(move)),
    ...(exact ? [] : [t('review.estimate')]),
  ];
}
