import { Position } from '../../../core/engine/position';
import { Translate } from '../../../i18n/scopes';
import { clickWords } from '../review/review-words';
import { SolutionPlayer } from './solution-player';

/** Where a solution stands, and what it does next. `drawn` is its position as the screen has it. */
export function stepWords(t: Translate, player: SolutionPlayer, drawn: Position): string[] {
  const [next, count] = [player.next(), player.solution()?.clicks ?? 0];
  if (!next) return [t('clicks.wonIn', { count })];
  return [t('clicks.step', { number: player.played() + 1, count }), clickWords(t, drawn, next)];
}
