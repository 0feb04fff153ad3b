import { LEVEL_NAMES, Mode, levelOf } from '../../../core/engine/levels';
import { normalizeTyped } from '../../../core/engine/typed-text';
import { GameSummary } from '../../../core/records/schema';
import { MODES } from '../../../core/variants/mode-table';
import { Query, quote } from '../../../links/read-link';
import { NEWEST_FIRST, SORTS, Sort } from './sorting';

export const FILTER_NAMES = ['level', 'mode', 'result', 'early'] as const;
export type FilterName = (typeof FILTER_NAMES)[number];

export const FILTER_CHOICES = {
  level: ['all', ...LEVEL_NAMES, 'custom'],
  mode: ['all', ...MODES, 'daily'],
  result: ['all', 'won', 'lost', 'abandoned'],
  /** Hides the games that were lost or left within this many clicks. */
  early: ['all', '3', '5', '10'],
} as const;

export type Filter = { readonly [Name in FilterName]: (typeof FILTER_CHOICES)[Name][number] };

export const NO_FILTER: Filter = { level: 'all', mode: 'all', result: 'all', early: 'all' };

interface WrongValue {
  readonly name: string;
  readonly value: string;
  readonly choices: readonly string[];
}

/** A wrong value changes nothing, and is handed back to be told. */
export function readQuery(query: Query): { filter: Filter; sort: Sort; wrong: WrongValue[] } {
  const wrong: WrongValue[] = [];
  const read = <Choice extends string>(
    name: FilterName | 'sort',
    choices: readonly Choice[],
  ): Choice | undefined => {
    const values = [query[name] ?? []].flat().filter(normalizeTyped);
    if (!values.length) return undefined;
    const choice = choices.find((each) => values.every((value) => normalizeTyped(value) === each));
    if (!choice) wrong.push({ name, value: quote(values.join(', ')), choices });
    return choice;
  };
  const filter: Filter = {
    level: read('level', FILTER_CHOICES.level) ?? 'all',
    mode: read('mode', FILTER_CHOICES.mode) ?? 'all',
    result: read('result', FILTER_CHOICES.result) ?? 'all',
    early: read('early', FILTER_CHOICES.early) ?? 'all',
  };
  return { filter, sort: read('sort', SORTS) ?? NEWEST_FIRST, wrong };
}

/** As the toolbar has it: the daily board is a mode of its own. */
export const modeOf = ({ daily, mode }: GameSummary): Mode | 'daily' => (daily ? 'daily' : mode);

export function matches({ level, mode, result, early }: Filter, game: GameSummary): boolean {
  return (
    (result === 'all' || result === game.result) &&
    (early === 'all' || game.result === 'won' || game.clicks > Number(early)) &&
    (mode === 'all' || mode === modeOf(game)) &&
    (level === 'all' || level === levelOf(game))
  );
}
