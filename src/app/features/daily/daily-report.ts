import { standingWords } from '../../add-ons/challenge/own-challenge';
import type { GameSummary } from '../../core/records/schema';
import { Standing } from '../../core/records/standing';
import { formatSeconds } from '../../i18n/format';
import { Translate } from '../../i18n/scopes';
import { boardName } from '../../ui/names/board-name';
import { isOnItsDay } from './streak';

/** How a try ended, and then whatever a friend should know before comparing times. */
export function dailyWords(t: Translate, summary: GameSummary, standing: Standing): string[] {
  return [
    t(`after.daily.${summary.result}`, {
      time: formatSeconds(summary.timeMs),
      percent: Math.floor((100 * summary.solvedBbbv) / summary.bbbv),
    }),
    ...standingWords(t, standing),
    !isOnItsDay(summary) && t('after.otherDay'),
  ].filter((sentence) => typeof sentence === 'string');
}

/** The result to share. It gives away no cell. */
export function dailyReport(
  t: Translate,
  summary: GameSummary,
  standing: Standing,
  streak: number,
): string {
  return [
    t('after.dailyTitle', { date: summary.daily ?? '', board: boardName(t, summary) }),
    ...dailyWords(t, summary, standing),
    ...(streak ? [t('after.streak', { count: streak })] : []),
  ].join('\n');
}
