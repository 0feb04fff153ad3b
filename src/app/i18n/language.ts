export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Returns the language that serves a tag such as `zh-TW` or `en_GB`, or undefined when none does. */
export function languageFor(tag: string): Language | undefined {
  if (!/^(en|zh|yue)([-_][a-z\d]+)*$/i.test(tag)) return undefined;
  const [language, ...parts] = tag.toLowerCase().split(/[-_]/);
  if (language === 'en') return 'en';
  const traditional =
    language === 'yue' || parts.some((part) => ['hant', 'tw', 'hk', 'mo'].includes(part));
  return traditional && !parts.includes('hans') ? 'zh-Hant' : 'zh-Hans';
}

/** The first of the browser's languages that the game speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map(languageFor).find((language) => language !== undefined) ?? 'en';
}
