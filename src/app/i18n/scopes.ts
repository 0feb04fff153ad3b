import type { en as analyse } from './catalogues/analyse/en';
import type { en as budget } from './catalogues/budget/en';
import type { en as core } from './catalogues/core/en';
import type { en as daily } from './catalogues/daily/en';
import type { en as dialogs } from './catalogues/dialogs/en';
import type { en as hints } from './catalogues/hints/en';
import type { en as history } from './catalogues/history/en';
import type { en as learn } from './catalogues/learn/en';
import type { en as race } from './catalogues/race/en';
import type { en as reading } from './catalogues/reading/en';
import type { en as replay } from './catalogues/replay/en';
import type { en as speed } from './catalogues/speed/en';
import type { en as train } from './catalogues/train/en';
import type { en as verdict } from './catalogues/verdict/en';
import { Language } from './language';

type Loaders = Readonly<Record<Language, () => Promise<object>>>;

/** The catalogues, in parts that load with the feature that needs them. */
export const SCOPES = {
  core: {
    en: async () => (await import('./catalogues/core/en')).en,
    'zh-Hans': async () => (await import('./catalogues/core/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/core/zh-Hant')).zhHant,
  },
  analyse: {
    en: async () => (await import('./catalogues/analyse/en')).en,
    'zh-Hans': async () => (await import('./catalogues/analyse/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/analyse/zh-Hant')).zhHant,
  },
  budget: {
    en: async () => (await import('./catalogues/budget/en')).en,
    'zh-Hans': async () => (await import('./catalogues/budget/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/budget/zh-Hant')).zhHant,
  },
  daily: {
    en: async () => (await import('./catalogues/daily/en')).en,
    'zh-Hans': async () => (await import('./catalogues/daily/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/daily/zh-Hant')).zhHant,
  },
  dialogs: {
    en: async () => (await import('./catalogues/dialogs/en')).en,
    'zh-Hans': async () => (await import('./catalogues/dialogs/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/dialogs/zh-Hant')).zhHant,
  },
  hints: {
    en: async () => (await import('./catalogues/hints/en')).en,
    'zh-Hans': async () => (await import('./catalogues/hints/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/hints/zh-Hant')).zhHant,
  },
  history: {
    en: async () => (await import('./catalogues/history/en')).en,
    'zh-Hans': async () => (await import('./catalogues/history/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/history/zh-Hant')).zhHant,
  },
  learn: {
    en: async () => (await import('./catalogues/learn/en')).en,
    'zh-Hans': async () => (await import('./catalogues/learn/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/learn/zh-Hant')).zhHant,
  },
  race: {
    en: async () => (await import('./catalogues/race/en')).en,
    'zh-Hans': async () => (await import('./catalogues/race/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/race/zh-Hant')).zhHant,
  },
  reading: {
    en: async () => (await import('./catalogues/reading/en')).en,
    'zh-Hans': async () => (await import('./catalogues/reading/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/reading/zh-Hant')).zhHant,
  },
  replay: {
    en: async () => (await import('./catalogues/replay/en')).en,
    'zh-Hans': async () => (await import('./catalogues/replay/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/replay/zh-Hant')).zhHant,
  },
  speed: {
    en: async () => (await import('./catalogues/speed/en')).en,
    'zh-Hans': async () => (await import('./catalogues/speed/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/speed/zh-Hant')).zhHant,
  },
  train: {
    en: async () => (await import('./catalogues/train/en')).en,
    'zh-Hans': async () => (await import('./catalogues/train/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/train/zh-Hant')).zhHant,
  },
  verdict: {
    en: async () => (await import('./catalogues/verdict/en')).en,
    'zh-Hans': async () => (await import('./catalogues/verdict/zh-Hans')).zhHans,
    'zh-Hant': async () => (await import('./catalogues/verdict/zh-Hant')).zhHant,
  },
} as const satisfies Record<string, Loaders>;

export type Scope = keyof typeof SCOPES;

/** A text, or its plural forms, chosen by the `count` parameter. */
type Entry = string | { one: string; other: string };

type Paths<T> = {
  [Key in keyof T & string]: T[Key] extends Entry ? Key : `${Key}.${Paths<T[Key]>}`;
}[keyof T & string];

/** Every key there is, so that a mistyped one fails the build. */
export type TextKey = Paths<
  typeof core &
    typeof analyse &
    typeof budget &
    typeof daily &
    typeof dialogs &
    typeof hints &
    typeof history &
    typeof learn &
    typeof race &
    typeof reading &
    typeof replay &
    typeof speed &
    typeof train &
    typeof verdict
>;

export type TextParams = Readonly<Record<string, string | number>>;
export type Translate = (key: TextKey, params?: TextParams) => string;
