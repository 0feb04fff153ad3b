import { memoize } from 'es-toolkit';
import { LEVEL_NAMES, Mode } from '../../../core/engine/levels';
import { normalizeTyped } from '../../../core/engine/typed-text';
import { listedLevelOf, programName } from '../../../core/records/community';
import { GameSummary } from '../../../core/records/schema';
import { MODES } from '../../../core/variants/mode-table';
import { Query, quote } from '../../../links/read-link';
import { NEWEST_FIRST, SORTS, Sort } from './sorting';

export const FILTER_NAMES = ['level', 'mode', 'result', 'early', 'program'] as const;
export type FilterName = (typeof FILTER_NAMES)[number];

export const FILTER_CHOICES = {
  level: ['all', ...LEVEL_NAMES, 'custom'],
  mode: ['all', ...MODES, 'daily'],
  result: ['all', 'won', 'lost', 'abandoned'],
  /** Hides the games that were lost or left within this many clicks. */
  early: ['all', '3', '5', '10'],
} as const;

type Listed = keyof typeof FILTER_CHOICES;

export type Filter = { readonly [Name in Listed]: (typeof FILTER_CHOICES)[Name][number] } & {
  /** `all`, `here`, or the name of any program. */
  readonly program: string;
};

export const NO_FILTER: Filter = {
  level: 'all',
  mode: 'all',
  result: 'all',
  early: 'all',
  program: 'all',
};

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
    program: readProgram(query),
  };
  return { filter, sort: read('sort', SORTS) ?? NEWEST_FIRST, wrong };
}

function readProgram(query: Query): string {
  const [typed = 'all'] = [query['program'] ?? []].flat().filter(normalizeTyped);
  return ['all', 'here'].find((word) => word === normalizeTyped(typed)) ?? typed;
}

export const programOf = ({ program }: GameSummary): string =>
  program ? programName(program) : 'here';

const folded = memoize(normalizeTyped);
export const isSameProgram = (a: string, b: string): boolean => folded(a) === folded(b);

/** As the toolbar has it: the daily board is a mode of its own. */
export const modeOf = ({ daily, mode }: GameSummary): Mode | 'daily' => (daily ? 'daily' : mode);

export function matches(
  { level, mode, result, early, program }: Filter,
  game: GameSummary,
): boolean {
  return (
    (result === 'all' || result === game.result) &&
    (early === 'all' || game.result === 'won' || game.clicks > Number(early)) &&
    (mode === 'all' || mode === modeOf(game)) &&
    (level === 'all' || level === listedLevelOf(game)) &&
    (program === 'all' || isSameProgram(program, programOf(game)))
  );
}
