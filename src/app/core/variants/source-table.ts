import * as v from 'valibot';
import { GameOptions, SourceVariant } from './source-variant';
import { daily } from './sources/daily';
import { file } from './sources/file';
import { layout } from './sources/layout';
import { level } from './sources/level';
import { practice } from './sources/practice';
import { race } from './sources/race';
import { seed } from './sources/seed';

export const SOURCE_VARIANTS = { level, seed, layout, daily, race, practice, file };

type Kind = keyof typeof SOURCE_VARIANTS;

/** Where a game came from, as it is stored. */
export type Source = v.InferOutput<(typeof SOURCE_VARIANTS)[Kind]['schema']>;

/** The game that a page asks for. */
export type GameSource = Source & GameOptions;

export const variantOf = ({ kind }: Source): SourceVariant<Source> => SOURCE_VARIANTS[kind];

/** Keeps only what the source's own variant stores. */
export const sourceSchema: v.GenericSchema<Source> = v.lazy((source) => {
  const kind = (source as Partial<Source> | null)?.kind;
  return kind && Object.hasOwn(SOURCE_VARIANTS, kind) ? SOURCE_VARIANTS[kind].schema : v.never();
});
