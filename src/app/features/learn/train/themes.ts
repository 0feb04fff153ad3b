import type { Theme } from '../../../core/solver/puzzles/themes';
import type { Translate } from '../../../i18n/scopes';
import type { LessonId } from '../lessons/lesson-list';

/** Without a theme, the name of the mix. */
export const themeName = (t: Translate, theme?: Theme): string =>
  t(`train.themes.${theme ?? 'mixed'}`);

export const lessonOf = (theme: Theme): LessonId => (theme === '1-2-2-1' ? '1-2-1' : theme);
