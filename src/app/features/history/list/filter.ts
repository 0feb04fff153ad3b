import { LEVEL_NAMES, MODES, Mode, levelOf } from '../../../core/engine/levels';
import { normalizeTyped } from '../../../core/engine/typed-text';
import { Query, quote } from '../../../game/links/read-link';
import { GameSummary } from '../../../storage/schema';

export const FILTER_NAMES = ['level', 'mode', 'result'] as const;
export type FilterName = (typeof FILTER_NAMES)[number];

export const FILTER_CHOICES = {
  level: ['all', ...LEVEL_NAMES, 'custom'],
  mode: ['all', ...MODES, 'daily'],
  result: ['all', 'won', 'lost', 'abandoned'],
} as const;

export type Filter = { readonly [Name in FilterName]: (typeof FILTER_CHOICES)[Name][number] };

export interface WrongFilter {
  readonly name: FilterName;
  readonly value: string;
}

/** A wrong value filters nothing, and is handed back to be told. */
export function readFilter(query: Query): { filter: Filter; wrong: WrongFilter[] } {
  const wrong: WrongFilter[] = [];
  const read = <Choice extends string>(
    name: FilterName,
    choices: readonly Choice[],
  ): Choice | 'all' => {
    const values = [query[name] ?? []].flat().filter(normalizeTyped);
    const choice = choices.find((each) => values.every((value) => normalizeTyped(value) === each));
    if (!choice) wrong.push({ name, value: quote(values.join(', ')) });
    return choice ?? 'all';
  };
  const filter = {
    level: read('level', FILTER_CHOICES.level),
    mode: read('mode', FILTER_CHOICES.mode),
    result: read('result', FILTER_CHOICES.result),
  };
  return { filter, wrong };
}

/** As the toolbar has it: the daily board is a mode of its own. */
export const modeOf = ({ daily, mode }: GameSummary): Mode | 'daily' => (daily ? 'daily' : mode);

export function matches({ level, mode, result }: Filter, game: GameSummary): boolean {
  return (
    (result === 'all' || result === game.result) &&
    (mode === 'all' || mode === modeOf(game)) &&
    (level === 'all' || level === levelOf(game))
  );
}
