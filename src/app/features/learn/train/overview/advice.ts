import { sortBy } from 'es-toolkit';
import type { Theme } from '../../../../core/solver/puzzles/themes';
import type { LessonId } from '../../lessons/lesson-list';
import type { ThemeRecord } from '../answer-log';

/** What the latest lost games were lost to. */
export interface Losses {
  readonly all: number;
  /** Those that logic would have avoided, by the reasoning that it takes. */
  readonly byTheme: Partial<Record<Theme, number>>;
}

export type Advice =
  | { readonly kind: 'lesson'; readonly lesson: LessonId }
  | { readonly kind: 'mistakes' }
  | { readonly kind: 'theme'; readonly theme: Theme; readonly isUntried: boolean };

/**
 * The lowest accuracy, counting one right and one wrong answer more so that a single try decides
 * little. Of equals, the one that lost more games, and then the easier.
 */
export function weakestTheme(records: readonly ThemeRecord[], losses?: Losses): ThemeRecord {
  return sortBy(records, [
    ({ right, tries }) => (right + 1) / (tries + 2),
    ({ theme }) => -(losses?.byTheme[theme] ?? 0),
  ])[0];
}
