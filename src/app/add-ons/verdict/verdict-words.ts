import { lessonOf } from '../../core/solver/puzzles/themes';
import type { LossReport } from '../../core/solver/review/explain-loss';
import { wholePercent } from '../../i18n/format';
import { Translate } from '../../i18n/scopes';
import { isGuess, isPureLuck } from '../../core/solver/review/verdict';
import type { GuessRule } from '../../core/solver/guess/fate';

export interface VerdictWords {
  readonly title: string;
  readonly text: string;
  /** The id of the lesson that teaches what was missed. */
  readonly lesson?: string;
}

/** Compares the rounded percentages that the player sees. */
export function hadBetterGuess({ verdict, exact, risk, lowestRisk }: LossReport): boolean {
  return verdict === 'forced-guess' && exact && wholePercent(lowestRisk) < wholePercent(risk);
}

export function verdictWords(t: Translate, report: LossReport, rule?: GuessRule): VerdictWords {
  const { verdict, exact } = report;
  const words = plainWords(t, report);
  if (!rule || !isGuess(verdict)) return words;
  if (isPureLuck(verdict) || !exact)
    return { title: t('verdict.title.luck'), text: t('verdict.unkept') };
  return rule === 'strict' ? { ...words, text: t('verdict.strict') } : words;
}

function plainWords(t: Translate, report: LossReport): VerdictWords {
  const { verdict, exact, wrongFlags } = report;
  const odds = { risk: wholePercent(report.risk), lowest: wholePercent(report.lowestRisk) };
  const theme = report.theme && t(`verdict.theme.${report.theme}`);
  const isForced = verdict === 'forced-guess';
  if (verdict === 'first-click') {
    return { title: t('verdict.title.luck'), text: t('verdict.firstClick') };
  }
  if (wrongFlags.length) {
    const guessed = t(exact ? 'verdict.flagGuessed' : 'verdict.tangled', odds);
    const text = theme ? t('verdict.flagAvoidable', { theme }) : guessed;
    return { title: t('verdict.title.wrongFlag'), text, lesson: 'flags-and-chords' };
  }
  if (isForced && !exact) {
    return { title: t('verdict.title.tangled'), text: t('verdict.tangled', odds) };
  }
  if (hadBetterGuess(report)) {
    const text = t('verdict.worseGuess', odds);
    return { title: t('verdict.title.worseGuess'), text, lesson: 'guess' };
  }
  if (isForced) return { title: t('verdict.title.luck'), text: t('verdict.bestGuess', odds) };
  if (verdict === 'unavoidable-guess') {
    return { title: t('verdict.title.luck'), text: t('verdict.unavoidable', odds) };
  }
  if (verdict === 'early-guess') {
    const text = t(exact ? 'verdict.early' : 'verdict.earlyEstimate', odds);
    return { title: t('verdict.title.early'), text, lesson: 'guess' };
  }
  const needless = exact ? 'verdict.needless' : 'verdict.needlessEstimate';
  return {
    title: theme ? t('verdict.title.pattern', { theme }) : t('verdict.title.avoidable'),
    text: t(verdict === 'provable-mine' ? 'verdict.provableMine' : needless, odds),
    lesson: report.theme && lessonOf(report.theme),
  };
}
