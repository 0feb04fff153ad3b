import { meanBy, sumBy } from 'es-toolkit';
import { PAIR_THEMES } from '../../solver/puzzles/themes';

/** What a click did. docs/coach.md defines each. */
export const KINDS = ['one-clue', 'two-clue', 'deeper', 'guess', 'flag', 'wasted'] as const;
export type Kind = (typeof KINDS)[number];

export const WASTES = ['empty-chord', 'empty-click', 'spare-mark'] as const;
export type Waste = (typeof WASTES)[number];

const DEEP_THEMES = ['chain', 'count'] as const;
/** The reasoning beyond one clue, named as the puzzles name it. */
export const PATTERNS = [...PAIR_THEMES, ...DEEP_THEMES] as const;
export type Pattern = (typeof PATTERNS)[number];

/** The kinds, cut finer. Each click belongs to one part. */
export const PARTS = ['near', 'far', ...PATTERNS, 'guess', 'flag', ...WASTES] as const;
export type Part = (typeof PARTS)[number];

/** What a finding can be about. One pattern alone is too rare in a game to judge by. */
export const TOPICS = ['near', 'far', 'two-clue', 'deeper', 'guess', 'flag', ...WASTES] as const;
export type Topic = (typeof TOPICS)[number];

const GROUPS: Readonly<Partial<Record<Kind | Topic, readonly Part[]>>> = {
  'one-clue': ['near', 'far'],
  'two-clue': PAIR_THEMES,
  deeper: DEEP_THEMES,
  wasted: WASTES,
};

export const partsOf = (group: Kind | Topic): readonly Part[] => GROUPS[group] ?? [group as Part];

export function kindOf(topic: Topic): Kind {
  return KINDS.find((kind) => topicsOf(kind).includes(topic)) ?? 'wasted';
}

export function topicsOf(group: Kind | Topic): Topic[] {
  return TOPICS.filter((topic) => partsOf(group).includes(partsOf(topic)[0]));
}

export interface Spending {
  readonly ms: number;
  readonly clicks: number;
}

export type Spendings = Readonly<Record<Part, Spending>>;

export function spentOn(spendings: Spendings, group: Kind | Topic): Spending {
  const parts = partsOf(group).map((part) => spendings[part]);
  return { ms: sumBy(parts, ({ ms }) => ms), clicks: sumBy(parts, ({ clicks }) => clicks) };
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

/** The time and clicks of an average game. There must be at least one. */
export function meanSpendings(games: readonly { readonly parts: Spendings }[]): Spendings {
  return recordOf(PARTS, (part) => ({
    ms: meanBy(games, ({ parts }) => parts[part].ms),
    clicks: meanBy(games, ({ parts }) => parts[part].clicks),
  }));
}
