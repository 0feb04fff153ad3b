import { isWon } from '../../core/records/ranking';
import { LiveGame } from '../../game';
import { formatSeconds } from '../../i18n/format';
import { Translate } from '../../i18n/scopes';
import { GameResult } from '../records/result-saver';
import { gradeOf } from './board-grade';
import { recordWords } from './record-words';
import { guessRuleOf } from '../../core/variants/mode-table';

const given = (sentences: readonly unknown[]): string[] =>
  sentences.filter((sentence) => typeof sentence === 'string');

export function titleOf(t: Translate, { summary }: GameResult): string {
  return t(
    summary.result === 'won' && !isWon(summary) ? 'result.cleared' : `result.${summary.result}`,
  );
}

/** What the player has achieved, which stands out under the title. */
export function headlineOf(t: Translate, { rank, records }: GameResult): string[] {
  return given([
    rank && t(rank === 1 ? 'result.best' : 'result.rank', { rank }),
    ...recordWords(t, records),
  ]);
}

/** The small print. */
export function notesOf(t: Translate, { game, summary, stored }: GameResult): string[] {
  return given([
    summary.result === 'won' && summary.unranked && t(`result.unranked.${summary.unranked}`),
    gradeWords(t, game),
    savedWords(t, game),
    !stored && summary.unranked !== 'file' && t('result.notStored'),
  ]);
}

/** The one line that stays under the board. */
export function recapOf(t: Translate, { game, summary, records }: GameResult): string[] {
  return given([
    summary.result === 'won' && t('result.wonIn', { time: formatSeconds(summary.timeMs) }),
    ...recordWords(t, records),
    gradeWords(t, game),
    savedWords(t, game),
  ]);
}

function gradeWords(t: Translate, game: LiveGame): string | undefined {
  const grade = gradeOf(game);
  return grade && t('result.grade', { grade: t(`logic.${grade}`) });
}

function savedWords(t: Translate, { log }: LiveGame): string | undefined {
  if (!guessRuleOf(log.rules)) return undefined;
  const count = log.moves.filter((move) => 'wasSaved' in move).length;
  return count ? t('result.saved', { count }) : t('result.noneSaved');
}
