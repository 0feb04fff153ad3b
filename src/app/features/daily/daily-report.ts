import { formatSeconds } from '../../i18n/format';
import { Translate } from '../../i18n/scopes';
import type { GameSummary } from '../../core/records/schema';
import { boardName } from '../../ui/board-name';
import type { DailyStanding } from './daily-games';
import { isOnItsDay } from './streak';

/** How a try ended, and then whatever a friend should know before comparing times. */
export function dailyWords(
  t: Translate,
  summary: GameSummary,
  { attempt = 1, help }: Partial<DailyStanding>,
): string[] {
  return [
    t(`after.daily.${summary.result}`, {
      time: formatSeconds(summary.timeMs),
      percent: Math.floor((100 * summary.solvedBbbv) / summary.bbbv),
    }),
    attempt > 1 && t('after.attempt', { attempt }),
    help && t(help === 'now' ? 'after.withHints' : 'after.earlierHints'),
    !isOnItsDay(summary) && t('after.otherDay'),
  ].filter((sentence) => typeof sentence === 'string');
}

/** The result to share. It gives away no cell. */
export function dailyReport(
  t: Translate,
  summary: GameSummary,
  standing: Partial<DailyStanding>,
  link: string,
): string {
  return [
    t('after.dailyTitle', { date: summary.daily ?? '', board: boardName(t, summary) }),
    ...dailyWords(t, summary, standing),
    ...(standing.streak ? [t('after.streak', { count: standing.streak })] : []),
    link,
  ].join('\n');
}
