import { MAX_SIDE, OFF_GRID, Size, cellAt } from '../core/engine/grid';
import { countMines, hexLength, layoutFromHex } from '../core/engine/layout';
import {
  CUSTOM_SIDE,
  LEVELS,
  LEVEL_NAMES,
  LIFTED_SIDE,
  LOGIC_LEVELS,
  Range,
  customMineRange,
} from '../core/engine/levels';
import { normalizeTyped, readWholeNumber, splitsNumber } from '../core/engine/typed-text';
import { BadInput, Result, attempt } from '../core/result';
import { MODES } from '../core/variants/mode-table';
import { GameSource } from '../core/variants/source-table';
import { LANGUAGES, languageFor } from '../i18n/language';
import { TextKey, TextParams } from '../i18n/scopes';
import type { Translator } from '../i18n/translator';

const BOARDS = [...LEVEL_NAMES, 'custom', 'board', 'daily'] as const;
const MAX_SEED_LENGTH = 200;
const MAX_QUOTED_LENGTH = 40;
/** The parts that hold no numbers, so that a space between their digits means nothing. */
const SPACED_FREELY = ['seed', 'layout', 'view'];

export type Query = Readonly<Record<string, string | readonly string[] | undefined>>;

/** A part of a link that is wrong, and what it may be instead. */
export interface LinkProblem {
  readonly name: string;
  /** Absent when the link lacks the part. */
  readonly value?: string;
  readonly allowed: { readonly key: TextKey; readonly params?: TextParams };
}

class WrongPart extends BadInput<LinkProblem> {}

/** Reads `/play/BOARD?QUERY`, whose names are in lower case. A wrong link deals no board. */
export function readLink(
  board: string,
  query: Query,
  today: string,
): Result<GameSource, LinkProblem> {
  return attempt(WrongPart, () => {
    const parts = new Parts({ ...query, '/play/': board });
    const [base, { seed, ...options }] = [readBoard(parts, today), readOptions(parts)];
    refuseContradictions(parts, base);
    return {
      ...(seed && base.kind === 'level' ? { ...base, kind: 'seed', seed } : base),
      ...options,
      ...readLogic(parts, base, options),
    };
  });
}

/** Reads another page's query by the same rules. */
export function readQuery<T>(query: Query, read: (parts: Parts) => T): Result<T, LinkProblem> {
  return attempt(WrongPart, () => read(new Parts(query)));
}

export function problemText(translator: Translator, { name, value, allowed }: LinkProblem): string {
  const { t } = translator;
  return translator.join([
    value === undefined ? t('link.missing', { name }) : t('link.wrong', { name, value }),
    t(allowed.key, allowed.params),
  ]);
}

export function quote(value: string): string {
  const characters = [...value];
  return characters.length > MAX_QUOTED_LENGTH
    ? `${characters.slice(0, MAX_QUOTED_LENGTH).join('')}…`
    : value;
}

class Parts {
  constructor(private readonly query: Query) {}

  has(name: string): boolean {
    return this.query[name] !== undefined;
  }

  /** `parse` gets the normalized text, and returns undefined for a value that it won't take. */
  read<T>(
    name: string,
    allowed: LinkProblem['allowed'],
    parse: (text: string) => T | undefined,
  ): T {
    const values = [this.query[name] ?? []].flat();
    if (new Set(values.map(normalizeTyped)).size > 1) {
      throw new WrongPart({ name, value: quote(values.join(', ')), allowed: { key: 'link.once' } });
    }
    const [value] = values as (string | undefined)[];
    const isSplit = !SPACED_FREELY.includes(name) && values.some(splitsNumber);
    const parsed = value === undefined || isSplit ? undefined : parse(normalizeTyped(value));
    if (parsed === undefined) throw new WrongPart({ name, value: value && quote(value), allowed });
    return parsed;
  }

  number(name: string, range: Range): number {
    const allowed = { key: 'link.range', params: { ...range } } as const;
    return this.read(name, allowed, (text) => readWholeNumber(text, range));
  }

  choice<T extends string>(name: string, choices: readonly T[]): T {
    const allowed = { key: 'link.choices', params: { choices: choices.join(', ') } } as const;
    return this.read(name, allowed, (text) =>
      choices.find((choice) => normalizeTyped(choice) === text),
    );
  }

  seed(): string {
    const allowed = { key: 'link.seed', params: { max: MAX_SEED_LENGTH } } as const;
    return this.read('seed', allowed, (text) =>
      text && text.length <= MAX_SEED_LENGTH ? text : undefined,
    );
  }

  size(side: Range): Size {
    return { rows: this.number('rows', side), cols: this.number('cols', side) };
  }
}

function readBoard(parts: Parts, today: string): GameSource {
  const board = parts.choice('/play/', BOARDS);
  const isLifted = parts.has('limits') && parts.choice('limits', ['on', 'off']) === 'off';
  switch (board) {
    case 'custom': {
      const size = parts.size(isLifted ? LIFTED_SIDE : CUSTOM_SIDE);
      return {
        kind: 'level',
        spec: { ...size, mines: parts.number('mines', customMineRange(size)) },
      };
    }
    case 'board':
      return readLayout(parts);
    case 'daily': {
      const date = parts.has('date') ? parts.read('date', { key: 'link.date' }, readDate) : today;
      const level = parts.has('level') ? parts.choice('level', LEVEL_NAMES) : 'intermediate';
      return { kind: 'daily', spec: LEVELS[level], date };
    }
    default:
      return { kind: 'level', spec: LEVELS[board] };
  }
}

function readLayout(parts: Parts): GameSource {
  const size = parts.size({ min: 1, max: MAX_SIDE });
  const allowed = { key: 'link.layout', params: { ...size, digits: hexLength(size) } } as const;
  const { layout, mines } = parts.read('layout', allowed, (hex) => {
    const bits = layoutFromHex(size, hex);
    return bits && { layout: hex, mines: countMines(bits) };
  });
  const start = parts.has('start')
    ? parts.read('start', { key: 'link.start', params: { ...size } }, (text) =>
        readCell(size, text),
      )
    : undefined;
  return { kind: 'layout', spec: { ...size, mines }, layout, start };
}

function readOptions(parts: Parts): Pick<GameSource, 'mode' | 'marks'> & { seed?: string } {
  if (parts.has('lang')) {
    const allowed = { key: 'link.choices', params: { choices: LANGUAGES.join(', ') } } as const;
    parts.read('lang', allowed, languageFor);
  }
  return {
    mode: parts.has('mode') ? parts.choice('mode', MODES) : undefined,
    marks: parts.has('marks') ? parts.choice('marks', ['on', 'off']) === 'on' : undefined,
    seed: parts.has('seed') ? parts.seed() : undefined,
  };
}

/** A grade implies the no-guess mode, and is refused where it could not be kept. */
function readLogic(
  parts: Parts,
  board: GameSource,
  { mode = 'no-guess' }: Pick<GameSource, 'mode'>,
): Pick<GameSource, 'mode' | 'logic'> {
  if (!parts.has('logic')) return {};
  const logic = parts.choice('logic', LOGIC_LEVELS);
  if (mode === 'no-guess' && board.kind === 'level') return { mode, logic };
  throw new WrongPart({ name: 'logic', value: logic, allowed: { key: 'link.logic' } });
}

/** Such as `/play/expert?mines=50`, which asks for two boards at once. */
function refuseContradictions(parts: Parts, source: GameSource): void {
  const layout = source.kind === 'layout' ? source.layout : undefined;
  const date = source.kind === 'daily' ? source.date : undefined;
  for (const [name, value] of Object.entries({ ...source.spec, layout, date })) {
    if (!parts.has(name) || typeof value === 'string') continue;
    const agrees = (text: string): number | undefined =>
      value === undefined ? undefined : readWholeNumber(text, { min: value, max: value });
    parts.read(name, { key: 'link.elsewhere' }, agrees);
  }
}

function readCell(size: Size, text: string): number | undefined {
  const [, row, col] = /^(\d+)[-,](\d+)$/.exec(text) ?? [];
  const cell = cellAt(size, Number(row) - 1, Number(col) - 1);
  return cell === OFF_GRID ? undefined : cell;
}

export function readDate(text: string): string | undefined {
  const [, year, month = '', day = ''] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  // `Date` rolls 30 February over into March, so the date must come back unchanged.
  return new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}
