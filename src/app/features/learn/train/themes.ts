import type { Theme } from '../../../core/solver/puzzles/themes';
import type { Translate } from '../../../i18n/scopes';

/** Without a theme, the name of the mix. */
export const themeName = (t: Translate, theme?: Theme): string =>
  t(`train.themes.${theme ?? 'mixed'}`);
