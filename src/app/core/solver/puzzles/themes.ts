export const PAIR_THEMES = ['1-1', '1-2', '1-2-1', '1-2-2-1', 'reduction'] as const;
export type PairTheme = (typeof PAIR_THEMES)[number];

/** From the weakest reasoning to the strongest. */
export const THEMES = ['one-clue', ...PAIR_THEMES, 'chain', 'count'] as const;
export type Theme = (typeof THEMES)[number];

/** The id of the lesson that teaches a theme. */
export function lessonOf(theme: Theme): Exclude<Theme, '1-2-2-1'> {
  return theme === '1-2-2-1' ? '1-2-1' : theme;
}
