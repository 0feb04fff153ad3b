export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of the browser's languages that the game speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    if (/^en\b/i.test(tag)) return 'en';
    if (/^(zh|yue)\b/i.test(tag)) {
      const traditional = /^yue|-(hant|tw|hk|mo)\b/i.test(tag) && !/-hans\b/i.test(tag);
      return traditional ? 'zh-Hant' : 'zh-Hans';
    }
  }
  return 'en';
}
